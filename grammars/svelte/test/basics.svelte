<script lang="ts">
  let count: number = 0;
  function add(step: number) {
    count += step;
  }
</script>

{#snippet row(name: string)}
  <li class="a {count > 1 ? "b" : ''}" on:click={() => add(1)}>{name.replace(/}/, `${"{"}`)}
{/snippet}

{#each items as item, index (item)}
  {@const { name } = item}
  {@render row(name)}
{:else}
  <Input {count} />
{/each}

<style>
  li { color: red; }
</style>
