import { type TextEditor, window } from "vscode";
import { reveal } from "../places";
import { whileReading } from "../progress";
import type { Server } from "../server";

export async function updateKeywords(server: Server, { document }: TextEditor): Promise<void> {
  const uri = document.uri.toString();
  const choices = await whileReading(server.execute("suggestKeywords", { uri }));
  if (choices.length === 0) return void window.showInformationMessage("This paper has no key terms to suggest yet.");

  const hasKeywords = choices.some(({ present }) => present);
  const picked = await window.showQuickPick(
    choices.map(({ text, present }) => ({
      label: text,
      description: present ? "in the paper" : undefined,
      picked: present || !hasKeywords,
    })),
    { title: "Insert or Update Keywords", placeHolder: "Tick the paper's keywords", canPickMany: true },
  );
  if (!picked?.length) return;

  // VS Code gives them in the order that they were ticked; the author's own order is kept instead.
  const keywords = choices.map(({ text }) => text).filter((text) => picked.some(({ label }) => label === text));
  await reveal(await server.execute("setKeywords", { uri, keywords }));
}
