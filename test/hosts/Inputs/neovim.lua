-- Edits the open file as $STEPS says, through Neovim's own LSP client, and prints what it shows.
-- Steps are separated by semicolons. A place is LINE:TEXT, and means the start of that text.
local buffer = vim.api.nvim_get_current_buf()
local published = {}

local function say(text) io.stdout:write(text, '\n') end

local id = vim.lsp.start_client({
  cmd = { 'tilelint-clangd', '--log=error', '--background-index=false' },
  root_dir = vim.fn.getcwd(),
  flags = { debounce_text_changes = 0 },
  handlers = {
    ['window/showMessage'] = function(_, result) say('shown: ' .. result.message) end,
    ['textDocument/publishDiagnostics'] = function(_, result) published = result end,
  },
})
vim.lsp.buf_attach_client(buffer, id)
local client = vim.lsp.get_client_by_id(id)

local function await(condition) assert(vim.wait(120000, condition, 10), 'timed out') end

local function await_parse()
  await(function() return published.version == vim.lsp.util.buf_versions[buffer] and published.diagnostics end)
end

local function ask(method, params)
  params.textDocument = vim.lsp.util.make_text_document_params()
  local reply = assert(client.request_sync('textDocument/' .. method, params, 120000, buffer))
  assert(not reply.err, vim.inspect(reply.err))
  return reply.result
end

local function line(number) return vim.fn.getline(tonumber(number)) end

local function go_to(number, text)
  local column = assert(line(number):find(text, 1, true), text) - 1
  vim.api.nvim_win_set_cursor(0, { tonumber(number), column })
  return vim.lsp.util.make_position_params(0, client.offset_encoding).position, column
end

local function findings_on(number)
  return vim.tbl_filter(function(each)
    return each.source == 'tilelint' and (not number or each.range.start.line == number - 1)
  end, published.diagnostics or {})
end

local steps = {}

function steps.type(number, old, new)
  local _, column = go_to(number, old)
  local row = tonumber(number) - 1
  vim.api.nvim_buf_set_text(buffer, row, column, row, column + #old, { new })
  await_parse()
end

function steps.hints(number)
  local text = line(number)
  local hints = ask('inlayHint', { range = {
    start = { line = number - 1, character = 0 }, ['end'] = { line = tonumber(number), character = 0 } } })
  table.sort(hints, function(a, b) return a.position.character > b.position.character end)
  for _, hint in ipairs(hints) do
    local at = vim.str_byteindex(line(number), hint.position.character, true)
    text = text:sub(1, at) .. '[' .. (hint.label[1] and hint.label[1].value or hint.label) .. ']' .. text:sub(at + 1)
  end
  say(text)
end

function steps.hover(number, text) say(ask('hover', { position = (go_to(number, text)) }).contents.value) end

function steps.cancel(number, text)
  local answered = false
  local _, request = client.request('textDocument/hover', {
    textDocument = vim.lsp.util.make_text_document_params(), position = (go_to(number, text)),
  }, function() answered = true end, buffer)
  client.cancel_request(request)
  vim.wait(100, function() return answered end)
end

function steps.findings()
  say(#findings_on() .. ' findings')
  for _, each in ipairs(findings_on()) do
    say(each.range.start.line + 1 .. ': ' .. tostring(each.code) .. ': ' .. each.message)
  end
end

-- Takes the first quick fix, or the first whose title has this text.
function steps.fix(number, title)
  local finding = findings_on(tonumber(number))[1]
  for _, action in ipairs(ask('codeAction', { range = finding.range, context = { diagnostics = { finding } } })) do
    if action.title:find(title or '', 1, true) then
      vim.lsp.util.apply_workspace_edit(action.edit, client.offset_encoding)
      break
    end
  end
  await_parse()
  say(line(number))
end

function steps.save() vim.cmd('silent write') end

function steps.await(count) await(function() return #findings_on() == tonumber(count) end) end

local ok, failure = pcall(function()
  await_parse()
  for _, step in ipairs(vim.split(vim.env.STEPS, ';')) do
    local words = vim.split(vim.trim(step), ':')
    steps[table.remove(words, 1)](unpack(words))
  end
end)
if not ok then say(failure) end
vim.cmd(ok and 'qall!' or 'cquit!')
