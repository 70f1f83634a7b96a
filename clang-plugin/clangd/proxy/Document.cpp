// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "clangd/proxy/Document.h"

using namespace llvm;

namespace tilelint::editor {

const json::Value &field(const json::Value &Root,
                         std::initializer_list<StringRef> Path) {
  static const json::Value Null = nullptr;
  const json::Value *Reached = &Root;
  for (StringRef Key : Path) {
    const json::Object *Fields = Reached->getAsObject();
    Reached = Fields ? Fields->get(Key) : nullptr;
    if (!Reached)
      return Null;
  }
  return *Reached;
}

StringRef stringOf(const json::Value &V) {
  return V.getAsString().value_or("");
}

size_t countOf(const json::Value &V) { return V.getAsUINT64().value_or(0); }

const json::Array &itemsOf(const json::Value &V) {
  static const json::Array None;
  return V.getAsArray() ? *V.getAsArray() : None;
}

Document::Document(std::string Contents, Encoding Columns)
    : Text(std::move(Contents)), Columns(Columns) {
  findLines();
}

void Document::findLines() {
  LineStarts = {0};
  for (size_t End = Text.find('\n'); End != std::string::npos;
       End = Text.find('\n', End + 1))
    LineStarts.push_back(End + 1);
}

void Document::change(const json::Value &Change) {
  size_t Begin = 0, End = Text.size();
  if (const json::Value &Range = field(Change, {"range"});
      Range.getAsObject()) {
    Begin = offsetOf(field(Range, {"start"}));
    End = std::max(Begin, offsetOf(field(Range, {"end"})));
  }
  Text.replace(Begin, End - Begin, stringOf(field(Change, {"text"})).str());
  findLines();
}

StringRef Document::line(size_t Number) const {
  return text()
      .substr(Number < LineStarts.size() ? LineStarts[Number] : Text.size())
      .split('\n')
      .first.rtrim('\r');
}

size_t Document::lineAt(size_t Offset) const {
  return upper_bound(LineStarts, Offset) - LineStarts.begin() - 1;
}

/// A character counts at its first byte.
size_t Document::columnsOf(unsigned char Byte) const {
  if (Columns == Encoding::UTF8)
    return 1;
  if ((Byte & 0xC0) == 0x80)
    return 0;
  return Columns == Encoding::UTF16 && Byte >= 0xF0 ? 2 : 1;
}

size_t Document::offsetOf(const json::Value &Position) const {
  StringRef Rest = line(countOf(field(Position, {"line"})));
  size_t Wanted = countOf(field(Position, {"character"}));
  for (size_t Column = 0;
       !Rest.empty() && (Column += columnsOf(Rest.front())) <= Wanted;)
    Rest = Rest.drop_front();
  return Rest.data() - Text.data();
}

json::Object Document::positionOf(size_t Offset) const {
  size_t Line = lineAt(Offset), Column = 0;
  for (char Byte : text().slice(LineStarts[Line], Offset))
    Column += columnsOf(Byte);
  return json::Object{{"line", Line}, {"character", Column}};
}

json::Object Document::rangeOf(size_t Begin, size_t End) const {
  return json::Object{{"start", positionOf(Begin)}, {"end", positionOf(End)}};
}

} // namespace tilelint::editor
