<script>
  const label = 'Count me';
</script>

<button>{label}</button>
