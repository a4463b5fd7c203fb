// Regexes and texts on which the native CLI is the judge.
const lines = (text) => text.trim().split("\n");

export const regexCases = {
  valid: [
    "",
    ...lines(String.raw`
^abc$
(?i)^ABC$
(?i)straße
(?i)^ÉTÉ$
(?i)^k$
(?i:a)bc
a(?i)BC|X
(?i)a(?-i)bc
(?i)[^a-c]
(?i)\p{Lu}
(?i)[[:upper:]]
(?s)a.b
a.b
(?m)^b$
(?mR)^a$
(?m)^a$
(?x) a b  c # comment
(?x)[a b]{2} \  c
(?U)a+b
^\w+$
^(?-u:\w)+$
^\d+$
^\D+$
\s
^\S+$
\W
\bt\b
\Bt
\bété\b
(?-u:\b)t(?-u:\b)
\<b
a\>
\b{start}c
b\b{end}
\Aa
c\z
\p{Greek}
\p{greek}
\p{Script=Han}
\p{sc:Cyrillic}
\p{gc!=Ll}
^\pL+$
^\PL+$
\p{Lu}
\p{lowercase letter}
\p{Uppercase_Letter}
\p{Alphabetic}
\p{Emoji_Presentation}
\p{ASCII}
^[\p{L}\d_]+$
^[[:alpha:]]+$
[[:^alpha:]]
[[:punct:]]
[[:space:][:digit:]]
^[a-z&&[^b]]+$
^[\w--\d]+$
[a-c~~b-x]
[]a]
[^]a]
[a-]
[-a]
[a\-z]
[\[\]]
[.]
^[^\W\d]+$
\x41
\x{1F600}
\u00e9
\u{e9}
\U0001F600
^.$
^[😀-😎]$
\t
\n
\-\/
\{
a}
a]
^a{3}$
^a{2,}$
^a{1,2}b
^(a|ab)(c|bcd)?$
^(a*)*$
^(|a)+b
a+?b
a**
(?P<x>a)(?<y>b)
^$
a|
`),
  ],
  invalid: lines(String.raw`
(
a)
[a
[]
[z-a]
*a
a{2,1}
a{
a{,2}
(?=a)
(?<!a)b
(a)\1
\q
\p{Nonsense}
\x{110000}
(?z)a
[a-\d]
`),
};

export const regexSubjects = [
  ...["abc", "ABC", "Abc", "aBC", "x", "a", "aaa", "aab", "ab c", "abcd", "b", "a b", "a.b", "a\nb", "a\r\nb", "a\tb"],
  ...["été", "ÉTÉ", "un été chaud", "t", "STRASSE", "STRAẞE", "\u212a", "αβγ", "漢字", "привет", "e\u0301", "a\u00a0b"],
  ...["123", "١٢٣", "a_1", "😀", "-", "-/", "]", "a]", "a}", "{", "z"],
];
