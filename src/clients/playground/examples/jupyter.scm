; A query for a notebook is written in the language of its kernel.
(call function: (identifier) @callee)
