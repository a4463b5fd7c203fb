#!/usr/bin/env groovy
package shop

import static java.lang.Math.*

def limit = 10
def twice = { n = limit -> n * 2 }

@CompileStatic
class Cart<T extends Item> extends Base implements Sized {
  static final String PATTERN = /a\/b\d+/
  Map<String, List<T>> items = [:]

  Cart(int size = 0) { super(size) }

  def "has a name in quotes"() {
    given: 'a label'
    def record = items
      .findAll { key, value -> key =~ PATTERN }
      *.value
    record.each { println "$it.name: ${-> it?.size ?: 0} / 2" }
    if (record) return (int) 1.5 else throw new IOException('''it's''')
  }

  private static <R> R[] pick(Closure<R> body) throws Exception {
    for (int i = 0; i < 3; i++) move i to 'left'
    try { [1, 2].stream().map(n -> n / 2) } catch (IOException | Error e) { assert e : 'none' }
    switch (body) { case A, B -> 1; default -> 2 }
  }
}

interface Sized { default int size() { 0 }; void clear() }
trait Named {
  int count
  { count = 1 }
}
record Point(int x, int y) {}
enum State {
  OPEN('o'), SHUT('s')
  State(String code) {}
}

void main(String[] args) {}
