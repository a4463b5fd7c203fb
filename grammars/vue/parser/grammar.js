import { component } from "./component.js";

export default component("vue", {
  _own_node: ($) => $.interpolation,
  interpolation: ($) => seq("{{", optional($.code), "}}"),
});
