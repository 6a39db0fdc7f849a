-- Types a mistake into a.cu, applies the quick fix, and saves. The arguments are the set-up, and clangd.
dofile(arg[1])
vim.lsp.config("clangd", { cmd = { arg[2] }, filetypes = { "cuda" } })
vim.lsp.enable("clangd")
vim.cmd("filetype on | edit a.cu")

local function wait_for(what, condition)
  assert(vim.wait(120000, condition, 20), "there is no " .. what)
end

local function findings()
  return vim.tbl_filter(function(each)
    return each.source == "cuda-lint"
  end, vim.diagnostic.get(0))
end

wait_for("pair of servers", function()
  return #vim.lsp.get_clients({ bufnr = 0 }) == 2
end)
local lint = vim.lsp.get_clients({ name = "cuda_lint" })[1]
local typed = vim.fn.readfile("typed")
vim.api.nvim_buf_set_lines(0, 4, 4, true, typed)
wait_for("finding", function()
  return #findings() == 1
end)

local finding = findings()[1]
vim.api.nvim_win_set_cursor(0, { finding.lnum + 1, finding.col })
local place = vim.lsp.util.make_position_params(0, lint.offset_encoding)
local hover = lint:request_sync("textDocument/hover", place, 120000).result.contents.value
local lesson = hover:find("README.md", 1, true) and "a lesson" or hover
local word = typed[1]:sub(finding.col + 1, finding.end_col)
io.write(("%s at '%s', with %s on hover\n"):format(finding.code, word, lesson))

vim.lsp.buf.code_action({
  apply = true,
  filter = function(action)
    return action.title:find("Mend", 1, true) == 1
  end,
})
wait_for("edit", function()
  return #findings() == 0 and vim.api.nvim_get_current_line() ~= typed[1]
end)
vim.cmd("silent write")
io.write("mended\n")
