-- Edits Program.cs through Neovim's own client. main.rs checks what is saved.

local function ask(method, params)
  local _, answer = next(assert(vim.lsp.buf_request_sync(0, method, params, 60000)))
  return assert(answer.result, vim.inspect(answer))
end

local function wait_for_diagnostics(count)
  assert(vim.wait(60000, function() return #vim.diagnostic.get(0) == count end), vim.inspect(vim.diagnostic.get(0)))
end

local function at(pattern)
  assert(vim.fn.search(pattern, 'cw') > 0, pattern)
  return vim.lsp.util.make_position_params(0, 'utf-16')
end

local function edit()
  local client = vim.lsp.start_client({ cmd = { vim.env.WHET, 'lsp' }, root_dir = vim.fn.getcwd() })
  vim.lsp.buf_attach_client(0, client)
  wait_for_diagnostics(1)

  local here = at('StringBuilder')
  here.range, here.context = { start = here.position, ['end'] = here.position }, { diagnostics = {} }
  vim.lsp.util.apply_workspace_edit(ask('textDocument/codeAction', here)[1].edit, 'utf-16')
  wait_for_diagnostics(0)

  local labels = vim.tbl_map(function(item) return item.label end, ask('textDocument/completion', at('Clear')))
  assert(vim.tbl_contains(labels, 'AppendLine'), vim.inspect(labels))
  assert(ask('textDocument/hover', at('Greet(')).contents.value:find('string Greeter.Greet(string name)', 1, true))

  local definition = ask('textDocument/definition', at('Clear'))[1]
  local line = vim.fn.readfile(vim.uri_to_fname(definition.uri))[definition.range.start.line + 1]
  assert(line:find('StringBuilder Clear', 1, true), line)

  local rename = vim.tbl_extend('error', at('Greet('), { newName = 'Welcome' })
  vim.lsp.util.apply_workspace_edit(ask('textDocument/rename', rename), 'utf-16')
  vim.cmd('wall')
end

local succeeded, problem = xpcall(edit, debug.traceback)
io.stderr:write(succeeded and '' or problem)
vim.cmd(succeeded and 'qall!' or 'cquit')
