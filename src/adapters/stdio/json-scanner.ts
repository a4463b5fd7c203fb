export const maxDepth = 64;

/** `more`: not yet whole. `done`: the value has ended. Otherwise, why the text can never be valid JSON. */
export type Verdict = "more" | "done" | { fault: string };

type Expecting =
  "value" | "value or ]" | "key" | "key or }" | "colon" | "separator" | "string" | "escape" | "hex" | "word" | "number";

type NumberState = "sign" | "zero" | "whole" | "dot" | "fraction" | "e" | "exponent sign" | "exponent";

const words: Record<string, string | undefined> = { t: "rue", f: "alse", n: "ull" };

/**
 * Follows one JSON value a character at a time, to tell at once where it ends or goes wrong. `JSON.parse` can
 * tell neither an unfinished text from a broken one nor, in every runtime, the place.
 */
export class JsonScanner {
  #expecting: Expecting = "value";
  readonly #closers: string[] = [];
  #inKey = false;
  #hexDigitsLeft = 0;
  #restOfWord = "";
  #number: NumberState = "sign";

  step(char: string): Verdict {
    switch (this.#expecting) {
      case "string":
        return this.#inString(char);
      case "escape":
        if (!'"\\/bfnrtu'.includes(char)) return { fault: "invalid escape in a string (write a backslash as \\\\)" };
        this.#hexDigitsLeft = 4;
        return this.#expect(char === "u" ? "hex" : "string");
      case "hex":
        if (!/[\da-f]/i.test(char)) return { fault: "\\u needs four hex digits (write a backslash as \\\\)" };
        return this.#expect(--this.#hexDigitsLeft > 0 ? "hex" : "string");
      case "word":
        if (char !== this.#restOfWord[0]) return unexpected(char, "true, false or null");
        this.#restOfWord = this.#restOfWord.slice(1);
        return this.#restOfWord ? "more" : this.#endValue();
      case "number":
        return this.#inNumber(char);
      default:
        return " \t\r\n".includes(char) ? "more" : this.#betweenTokens(char);
    }
  }

  #betweenTokens(char: string): Verdict {
    const expecting = this.#expecting;
    const closer = this.#closers.at(-1);
    if (char === closer && (expecting === "separator" || expecting === "key or }" || expecting === "value or ]")) {
      this.#closers.pop();
      return this.#endValue();
    }
    if (expecting === "separator") {
      return char === "," ? this.#expect(closer === "}" ? "key" : "value") : unexpected(char, `"," or "${closer}"`);
    }
    if (expecting === "colon") return char === ":" ? this.#expect("value") : unexpected(char, '":"');
    this.#inKey = expecting === "key" || expecting === "key or }";
    if (char === '"') return this.#expect("string");
    return this.#inKey ? unexpected(char, "a name in double quotes") : this.#beginValue(char);
  }

  #beginValue(char: string): Verdict {
    if (char === "{" || char === "[") {
      if (this.#closers.push(char === "{" ? "}" : "]") > maxDepth) return { fault: `nested deeper than ${maxDepth}` };
      return this.#expect(char === "{" ? "key or }" : "value or ]");
    }
    this.#restOfWord = words[char] ?? "";
    if (this.#restOfWord) return this.#expect("word");
    const number = char === "-" ? "sign" : nextNumberState("sign", char);
    if (!number) return unexpected(char, "a value");
    this.#number = number;
    return this.#expect("number");
  }

  #inString(char: string): Verdict {
    if (char === '"') return this.#inKey ? this.#expect("colon") : this.#endValue();
    if (char === "\\") return this.#expect("escape");
    if (char === "\n") return { fault: "the line ends inside a string" };
    return char < " " ? { fault: "a control character in a string must be escaped" } : "more";
  }

  #inNumber(char: string): Verdict {
    const next = nextNumberState(this.#number, char);
    if (next) {
      this.#number = next;
      return "more";
    }
    if (["sign", "dot", "e", "exponent sign"].includes(this.#number)) return unexpected(char, "a digit");
    return this.#endValue() === "done" ? "done" : this.step(char);
  }

  #endValue(): Verdict {
    return this.#closers.length === 0 ? "done" : this.#expect("separator");
  }

  #expect(next: Expecting): Verdict {
    this.#expecting = next;
    return "more";
  }
}

function nextNumberState(state: NumberState, char: string): NumberState | undefined {
  if (char >= "0" && char <= "9") {
    if (state === "sign") return char === "0" ? "zero" : "whole";
    if (state === "dot" || state === "fraction") return "fraction";
    return state === "zero" ? undefined : state === "whole" ? "whole" : "exponent";
  }
  const afterWhole = state === "zero" || state === "whole";
  if (char === ".") return afterWhole ? "dot" : undefined;
  if (char === "e" || char === "E") return afterWhole || state === "fraction" ? "e" : undefined;
  return state === "e" && (char === "+" || char === "-") ? "exponent sign" : undefined;
}

function unexpected(char: string, expected: string): Verdict {
  return { fault: `expected ${expected}, but found ${char === "\n" ? "the end of the line" : JSON.stringify(char)}` };
}
