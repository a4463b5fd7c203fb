<template>
  <ul :class="{ open }" @click="toggle(); count++">
    <li v-for="(item, index) in items" :key="item.id">{{ index<3 ? label(item) : "}" }}<br></li>
    <Link to="/">home</Link>
    <pre v-pre>{{ not code</pre>
  </ul>
</template>

<script>
export default {
  methods: {
    toggle() {},
  },
};
</script>

<script setup>
const items = [];
function label(item) {
  return `</p>${item.name}`;
}
</script>

<docs>
a < b <script>
</docs>

<style scoped>
li { color: red; }
</style>
