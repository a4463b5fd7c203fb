# R has no syntax for definitions, so this applies the usual conventions to the calls that `parse` returns.
# The parse data gives each call its lines, and `str2lang` on its text gives R's own reading of it.
invisible(Sys.setlocale("LC_CTYPE", "C.UTF-8"))

head_of <- function(x) {
  if (!is.call(x)) return("")
  f <- x[[1]]
  if (is.name(f)) return(as.character(f))
  if (head_of(f) %in% c("::", ":::")) return(as.character(f[[3]]))
  if (head_of(f) == "$") paste0("$", as.character(f[[3]])[1]) else ""
}
is_assignment <- function(x) head_of(x) %in% c("<-", "<<-", "=")
is_function <- function(x) head_of(x) == "function" || (head_of(x) == "(" && is_function(x[[2]]))
ends_in_function <- function(x) is_function(x) || (is_assignment(x) && ends_in_function(x[[3]]))
literal <- function(x) if (is.character(x)) x
name_of <- function(x) if (is.name(x) || is.character(x)) as.character(x)

# A call's arguments, matched by R against these first parameters.
matched <- function(call, ...) {
  parameters <- setNames(rep(alist(x = ), ...length() + 1), c(..., "..."))
  call <- call[!vapply(as.list(call), identical, TRUE, quote(...))]
  tryCatch(as.list(match.call(as.function(c(parameters, list(NULL))), call)), error = function(e) list())
}

class_makers <- c(setClass = "Class", setClassUnion = "name", setRefClass = "Class", R6Class = "classname", new_class = "name")
class_name <- function(x) literal(matched(x, class_makers[[head_of(x)]])[[class_makers[[head_of(x)]]]])

# The name that an expression defines. `outer` is the expression around it.
defined_name <- function(x, outer) {
  head <- head_of(x)
  if (is_assignment(x)) {
    if (head_of(x[[3]]) %in% names(class_makers)) return(c(class_name(x[[3]]), name_of(x[[2]]))[1])
    if (ends_in_function(x[[3]])) return(name_of(if (head_of(x[[2]]) %in% c("$", "@")) x[[2]][[3]] else x[[2]]))
  }
  if (head %in% names(class_makers)) return(if (!is_assignment(outer())) class_name(x))
  switch(head,
    setGeneric = literal(matched(x, "name")[["name"]]),
    setMethod = name_of(matched(x, "f")[["f"]]),
    setReplaceMethod = sprintf("%s<-", name_of(matched(x, "f")[["f"]])),
    assign = {
      given <- matched(x, "x", "value")
      if (is_function(given[["value"]])) literal(given[["x"]])
    },
    `$set` = {
      given <- matched(x, "which", "name", "value")
      is_member <- isTRUE(literal(given[["which"]]) %in% c("public", "private", "active"))
      if (is_member && is_function(given[["value"]])) literal(given[["name"]])
    }
  )
}

definitions_in <- function(data) {
  parent_of <- function(id) data$parent[match(id, data$id)]
  expression_at <- function(id) {
    if (is.na(id) || id <= 0) return(NULL)
    # The parentheses let an `else` start a line, as it may inside braces.
    tryCatch(str2lang(paste0("(", getParseText(data, id), ")"))[[2]], error = function(e) NULL)
  }
  found <- character()
  add <- function(name, first, last) {
    found <<- c(found, sprintf('{"name":%s,"startLine":%d,"endLine":%d}', encodeString(name, quote = '"'), first, last))
  }
  calls <- c(names(class_makers), "setGeneric", "setMethod", "setReplaceMethod", "assign", "set")
  functions <- data$parent[data$token %in% c("FUNCTION", "'\\\\'")]
  made <- parent_of(data$parent[data$token == "SYMBOL_FUNCTION_CALL" & data$text %in% calls])
  assignments <- data$parent[data$token %in% c("LEFT_ASSIGN", "EQ_ASSIGN", "RIGHT_ASSIGN")]
  candidates <- made
  around <- c(functions, made)
  for (level in 1:32) {
    around <- parent_of(around)
    candidates <- union(candidates, intersect(around, assignments))
    around <- intersect(around, c(assignments, data$parent[data$token == "'('" & !duplicated(data$parent)]))
  }
  for (id in candidates) {
    # The names of a chain of assignments share its lines.
    whole <- id
    while (whole %in% assignments && parent_of(whole) %in% assignments) whole <- parent_of(whole)
    row <- match(whole, data$id)
    add(defined_name(expression_at(id), function() expression_at(parent_of(id))), data$line1[row], data$line2[row])
  }
  # Members: `name = function` in the lists of an R6 or reference class, or in `Generator$methods()`.
  for (id in functions) {
    siblings <- data[data$parent == parent_of(id) & data$token != "COMMENT", ]
    at <- match(id, siblings$id)
    if (at < 3 || siblings$token[at - 1] != "EQ_SUB") next
    holder <- head_of(expression_at(parent_of(id)))
    if (holder %in% c("list", "c")) {
      if (!head_of(expression_at(parent_of(parent_of(id)))) %in% c("R6Class", "setRefClass", "$methods")) next
    } else if (holder != "$methods") next
    add(name_of(str2lang(siblings$text[at - 2])), siblings$line1[at - 2], siblings$line2[at])
  }
  found
}

for (path in readLines(file("stdin"))) {
  lines <- sub("^\ufeff", "", iconv(readLines(path, warn = FALSE), "UTF-8", "UTF-8", sub = "?"))
  # Parse data counts a tab as several columns.
  parsed <- tryCatch(suppressWarnings(parse(text = gsub("\t", " ", lines), keep.source = TRUE)), error = function(e) NULL)
  if (is.null(parsed)) {
    cat('{"valid":false}\n')
    next
  }
  data <- getParseData(parsed)
  found <- if (NROW(data) > 0) definitions_in(data)
  cat('{"valid":true,"definitions":[', paste(found, collapse = ","), "]}\n", sep = "")
}
