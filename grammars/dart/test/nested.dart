/* A comment /* in a comment } */ void fake() {} */
String outer({String separator = ')'}) {
  final text = '}${['{'].map((mark) { return "$mark}"; })}';
  final raw = r'${ void fake() { \';
  String inner(int count) => raw * count;
  Future<void> later<T>(T value) async {
    print('''class Fake { ' ''');
  }

  return inner(2) + text + separator;
}

String plain(int count) {
  if (count > 1) {
    return 'many';
  }
  return 'one';
}

String named(int count) => switch (count) {
      1 => 'one',
      _ => 'many',
    };
