import type { RequiredLiterals } from "../../core/search/query/required-literals.ts";
import type { Answer, Examination } from "../analyses/examine-file.ts";
import type { Target } from "../sources/load-source.ts";
import type { Examiner, FileService } from "./file-service.ts";
import type { RunOptions } from "./pool/job.ts";

/**
 * Runs a scan's query only on the files that hold its literals. That is a question of its own, so its answers
 * are remembered for every query with the same literals.
 */
export function queryExaminer(
  files: FileService,
  asked: Omit<Examination, "target">,
  literals: RequiredLiterals,
  options: RunOptions,
): Examiner {
  const search = files.examiner({ question: { kind: "holds", literals }, scan: asked.scan }, options);
  const query = files.examiner(asked, options);
  // A file without the literals fares as an empty one does: no captures, or the query is not valid for it.
  const emptyAnswers = new Map<string, Answer | Promise<Answer>>();
  const answerForEmpty = (language: string): Answer | Promise<Answer> => {
    let answer = emptyAnswers.get(language);
    if (!answer) {
      answer = Promise.resolve(query({ file: "", source: "", language })).then((settled) => {
        emptyAnswers.set(language, settled);
        return settled;
      });
      emptyAnswers.set(language, answer);
    }
    return answer;
  };
  const follow = (found: Answer, target: Target): Answer | Promise<Answer> => {
    if (found.skipped) return found;
    return found.count > 0 ? query(target) : answerForEmpty(found.language);
  };
  return (target) => {
    const found = search(target);
    return found instanceof Promise ? found.then((settled) => follow(settled, target)) : follow(found, target);
  };
}
