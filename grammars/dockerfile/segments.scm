(from_instruction (image_spec) @extends as: (_) @name) @segment.stage @header
(from_instruction (image_spec) @name !as) @segment.stage @header

(arg_instruction name: (_) @name) @segment.global
(env_instruction (env_pair name: (_) @name)) @segment.global
