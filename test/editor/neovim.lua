-- Uses the open paper as a writer would, and prints what Neovim showed as JSON. The arguments: a file, then a term in it.
local file, term = arg[1], arg[2]

local function wait_for(what, find)
  local found
  local function look()
    found = find()
    return found
  end
  assert(vim.wait(tonumber(vim.env.PATIENCE), look, 100), "Neovim never showed " .. what)
  return found
end

local function text_of(buffer)
  return table.concat(vim.api.nvim_buf_get_lines(buffer, 0, -1, false), "\n")
end

--- The text that has a highlight group, from the paper's start.
local function marks(group)
  local texts = {}
  for _, mark in ipairs(vim.api.nvim_buf_get_extmarks(0, -1, 0, -1, { details = true })) do
    local _, row, column, details = unpack(mark)
    if vim.startswith(details.hl_group or "", group) then
      table.insert(texts, vim.api.nvim_buf_get_text(0, row, column, details.end_row, details.end_col, {})[1])
    end
  end
  return texts
end

vim.cmd.edit(file)
local paper = vim.api.nvim_get_current_win()
wait_for("a client", function()
  return vim.lsp.get_clients({ bufnr = 0 })[1]
end)

-- An export waits for the whole paper, so all that follows is of the finished analysis.
vim.cmd("KeyTerms csv")
wait_for("an export", function()
  return vim.api.nvim_get_current_win() ~= paper
end)
local export = text_of(0)
vim.cmd("close!")

vim.fn.search("🌳 \\zs" .. term)
local groups = wait_for("a mark", function()
  -- Tokens become highlights only as their lines are drawn.
  vim.cmd("redraw!")
  local found = vim.tbl_map(function(token)
    return token.opts.hl_group
  end, vim.inspect_pos().semantic_tokens)
  return #found > 0 and found
end)

local hover = wait_for("a hover", function()
  vim.lsp.buf.hover()
  local window = vim.b.lsp_floating_preview
  local text = window and vim.api.nvim_win_is_valid(window) and text_of(vim.api.nvim_win_get_buf(window))
  return text and not text:find("still reading") and text
end)

local marked = marks("@lsp.type.keyphrase")
vim.lsp.buf.references()
local references = wait_for("references", function()
  return #vim.fn.getqflist() > 0 and vim.fn.getqflist()
end)

io.stdout:write(vim.json.encode({
  export = export,
  groups = groups,
  color = vim.api.nvim_get_hl(0, { name = groups[1], link = false }).fg,
  marked = marked,
  hover = hover,
  references = vim.tbl_map(function(item)
    return item.text:sub(item.col, item.end_col - 1)
  end, references),
}))
