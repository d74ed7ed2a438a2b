<script>
  import Counter from './Counter.svelte';
</script>

<div><Counter /></div>
