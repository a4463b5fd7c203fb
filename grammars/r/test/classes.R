setClass("Shape", representation("VIRTUAL"))
Circle <- methods::setClass(
  contains = c("Shape", "Printable"),
  Class = "Circle"
)
setGeneric("area", function(shape, ...) standardGeneric("area"))
setMethod("area", signature(shape = "Circle"), function(shape, ...) {
  pi * shape@r^2
})
setReplaceMethod("radius", "Circle", set_radius)

Account <- setRefClass("Account",
  fields = list(balance = "numeric"),
  methods = list(
    deposit = function(x) {
      balance <<- balance + x
    }
  )
)
Account$methods(show = function() cat(balance))

Stack <- R6::R6Class(
  inherit = Container,
  public = list(
    items = NULL,
    push = function(x) {
      check <- function() TRUE
      tryCatch(check(), error = function(e) NULL)
    }
  ),
  active = list(size = function() length(self$items))
)
Stack$set("public", "peek", function() self$items[[1]])
options$set("a", "b", function() NULL)
