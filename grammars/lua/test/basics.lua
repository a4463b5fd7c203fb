local M = {}
local LIMIT = 10
verbose = false

-- Doubles a number.
local function twice(n)
  local result = n * 2
  return result
end

function M.add(a, b)
  local function inner() end
  return a + b
end

function M.Cart:total(tax)
  return 0
end

M.remove = function(item) end

local helper = function(...)
  return ...
end

local handlers = {
  open = function(path) end,
}

function run() end

return M
