type item = { name : string; cost : int }
and cart = item list

exception Empty of string

let limit = 10

(* Adds up a list. *)
let rec total items =
  let rest = 0 in
  let step acc item = acc + item.cost in
  List.fold_left step rest items

and count = function [] -> 0 | _ :: rest -> 1 + count rest

let ( +! ) a b = a + b
let () = print_endline "start"

external length : string -> int = "caml_ml_string_length"

module type PRICED = sig
  val price : item -> int
end

module Store = struct
  let find = fun name -> name
end

class counter start = object
  inherit base
  method next step = start + step
end
