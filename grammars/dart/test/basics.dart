import 'dart:async';

const limit = 10;
var verbose = false;
typedef Items = List<Item>;

@immutable
class Cart extends Base with Logs implements Priced {
  static const tax = 0.2;
  final Items items;

  Cart(this.items);
  const Cart.empty() : items = const [];
  factory Cart.of(Item item) {
    return Cart([item]);
  }
  factory Cart.other() = OtherCart;

  @override
  Future<int> price(double rate) async {
    final local = 1;
    int twice(int n) => n * 2;
    return twice(local);
  }

  int get count => items.length;
  set count(int value) {}
  bool operator ==(Object other) => false;
}

abstract class Priced {
  Future<int> price(double rate);
}

mixin Logs {
  void log(String text) {}
}

enum State { open, closed }

extension Totals on Cart {
  int total() => 0;
}

extension type Id(int value) {}

@pragma('vm:entry-point')
void main(List<String> args) {
  print(args);
}

int get answer => 42;
external void native();
