vim.lsp.config("cuda_lint", {
  cmd = { "cuda-lint", "--server" },
  filetypes = { "cuda", "cpp" },
  root_markers = { ".cuda-lint.yml", ".git" },
})
vim.lsp.enable("cuda_lint")
