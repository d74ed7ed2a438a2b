<script setup>
const label = 'Count me';
</script>

<template>
  <button>{{ label }}</button>
</template>
