<script setup>
import Counter from './Counter.vue';
</script>

<template>
  <div><Counter /></div>
</template>
