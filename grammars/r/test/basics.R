MAX_SIZE <- 10
cache = new.env()
5 -> retries
if (interactive()) {
  verbose <- TRUE
}

#' Not part of the range.
scale_by <- function(x,
                     factor = 2) {
  helper <- \(v) v * factor
  local_value <- 1
  lapply(x, FUN = function(v) helper(v))
}

`%+%` = function(a, b) paste(a, b)
"size<-" <- function(x, value) x
colour <- color <- function() "red"
(function(x) x) -> same
cache$clear <- function() NULL
assign("made", function(n) n)
handlers <- list(error = function(e) NULL)
low <- high <- 0
as.a = as.b =
  as.c = as.d = function(x) x
