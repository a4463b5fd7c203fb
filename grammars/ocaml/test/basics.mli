type t

(** The empty cart. *)
val empty : t

module Item : sig
  val cost : t -> int
end
