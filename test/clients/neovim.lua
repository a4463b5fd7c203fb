-- Edits the files of neovim.test.ts as a user would, and prints what Neovim then knows, as JSON.
local seen = {}

local function wait(what, condition)
  assert(vim.wait(60000, condition, 10), "Timed out waiting for " .. what)
end

local function edit(file)
  vim.cmd.edit(file)
  wait("the server", function() return #vim.lsp.get_clients({ bufnr = 0 }) == 1 end)
end

--- The buffer's diagnostics, once there are `count`. Columns are bytes.
local function diagnostics(count)
  wait(count .. " diagnostics", function() return #vim.diagnostic.get(0) == count end)
  return vim.tbl_map(function(one) return ("%d:%d %s"):format(one.lnum + 1, one.col, one.message) end, vim.diagnostic.get(0))
end

local function listed(action)
  local texts
  action({ on_list = function(list) texts = vim.tbl_map(function(item) return item.text end, list.items) end })
  wait("a list", function() return texts ~= nil end)
  return texts
end

local function hover()
  local source = vim.api.nvim_get_current_buf()
  vim.b.lsp_floating_preview = nil
  vim.lsp.buf.hover()
  wait("a hover", function() return vim.b[source].lsp_floating_preview ~= nil end)
  local window = vim.b[source].lsp_floating_preview
  local lines = vim.api.nvim_buf_get_lines(vim.api.nvim_win_get_buf(window), 0, -1, false)
  vim.api.nvim_win_close(window, true)
  return table.concat(lines, "\n")
end

edit("main.c")
vim.cmd("normal! 3G$x")
seen.broken = diagnostics(1)
vim.cmd("normal! A;")
seen.mended = diagnostics(0)
seen.outline = listed(vim.lsp.buf.document_symbol)
seen.workspace = listed(function(options) vim.lsp.buf.workspace_symbol("twi", options) end)
vim.fn.search("twice", "b")
seen.signature = hover()

vim.wo[0][0].foldmethod, vim.wo[0][0].foldexpr, vim.wo[0][0].foldlevel = "expr", "v:lua.vim.lsp.foldexpr()", 9
wait("folds", function() return vim.fn.foldlevel(3) == 1 end)
seen.foldLevels = vim.tbl_map(vim.fn.foldlevel, { 1, 2, 3, 4, 5 })

vim.lsp.buf.definition()
wait("the jump", function() return vim.fn.expand("%:t") ~= "main.c" end)
seen.definition = { vim.fn.expand("%:t"), vim.fn.expand("<cword>"), vim.fn.col(".") }

seen.references = listed(function(options) vim.lsp.buf.references(nil, options) end)
vim.lsp.buf.incoming_calls()
wait("the callers", function() return #vim.fn.getqflist() > 0 end)
seen.callers = vim.tbl_map(function(item) return ("%s:%d"):format(item.text, item.lnum) end, vim.fn.getqflist())
vim.cmd.cclose()

vim.lsp.buf.rename("doubled")
wait("the rename", function() return vim.fn.getline(1):find("doubled") end)
seen.renamed = vim.fn.getbufoneline("main.c", 3)

edit("log.py")
seen.finding = diagnostics(1)
vim.lsp.buf.code_action({ apply = true })
diagnostics(0)
seen.ruleFix = vim.fn.getline(1)

edit("queries/c/calls.scm")
seen.mistyped = diagnostics(1)
vim.fn.search("call_")
local function count_actions(kind)
  local params = vim.lsp.util.make_range_params(0, "utf-16")
  params.context = { diagnostics = {}, only = { kind } }
  return #vim.lsp.get_clients({ bufnr = 0 })[1]:request_sync("textDocument/codeAction", params, 60000).result
end
seen.hasActions = { quickfix = count_actions("quickfix") > 0, source = count_actions("source") > 0 }
vim.lsp.buf.code_action({ apply = true, filter = function(action) return action.title == "Change to call_expression" end })
diagnostics(0)
seen.fixed = vim.fn.getline(1)
seen.fields = hover()

vim.fn.search("function")
local client = vim.lsp.get_clients({ bufnr = 0 })[1]
local completion = client:request_sync("textDocument/completion", vim.lsp.util.make_position_params(0, "utf-16"), 60000)
seen.completion = vim.list_slice(vim.tbl_map(function(item) return item.label end, completion.result.items), 1, 2)

vim.cmd("LoraxSample main.c")
seen.runtime = diagnostics(1)
vim.cmd("LoraxSample")
seen.design = diagnostics(0)

client:stop()
wait("the end", function() return vim.lsp.get_client_by_id(client.id) == nil end)
io.stdout:write(vim.json.encode(seen))
