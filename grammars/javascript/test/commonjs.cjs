function Queue() {
  this.items = [];
  this.onEmpty = function () {};
}

Queue.prototype.push = function (item) {
  this.items.push(item);
};
Queue.prototype.on = Queue.prototype.addListener = function () {};
Queue.prototype["delete"] = function () {};
Queue.from = (items) => new Queue(items);

Stack.prototype = {
  peek: function () {},
  pop() {},
};

var shared = (exports.shared = function () {});
var late;
late = function () {};
handlers[kind] = function () {};

exports.VERSION = "1.0";
exports.create = function () {};
module.exports.Queue = Queue;
window.queue = new Queue();
globalThis.drain = () => {};

(function () {
  var hidden = 1;
  function inner() {}
})();

module.exports = {
  flush() {},
};
module.exports = function main() {};
