// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "pto/fix/TileEdit.h"
#include "pto/library/ElementType.h"
#include "clang/AST/ASTContext.h"
#include "clang/Lex/Lexer.h"
#include <map>

using namespace clang;

namespace tilelint::pto {

CharSourceRange fileRange(SourceRange Range, const ASTContext &Context) {
  return Lexer::makeFileCharRange(CharSourceRange::getTokenRange(Range),
                                  Context.getSourceManager(),
                                  Context.getLangOpts());
}

/// Whether the value of \p S may differ between instantiations.
static bool comesFromTemplate(const Stmt &S) {
  if (isa<SubstNonTypeTemplateParmExpr, UnaryExprOrTypeTraitExpr>(S))
    return true;
  if (const auto *Name = dyn_cast<DeclRefExpr>(&S)) {
    const DeclContext *Scope = Name->getDecl()->getDeclContext();
    const auto *Function = dyn_cast<FunctionDecl>(Scope);
    return Function ? Function->isTemplateInstantiation()
                    : isa<ClassTemplateSpecializationDecl>(Scope);
  }
  return llvm::any_of(S.children(), [](const Stmt *Child) {
    return Child && comesFromTemplate(*Child);
  });
}

static bool comesFromTemplate(const TemplateArgumentLoc &Argument) {
  switch (Argument.getArgument().getKind()) {
  case TemplateArgument::Type:
    return Argument.getTypeSourceInfo()
        ->getType()
        ->getAs<SubstTemplateTypeParmType>();
  case TemplateArgument::Expression:
    return comesFromTemplate(*Argument.getSourceExpression());
  default:
    return true;
  }
}

/// The comments in \p Text, each with the space or line end that follows it.
static std::string commentsIn(const std::string &Text,
                              const LangOptions &Language) {
  Lexer Raw(SourceLocation(), Language, Text.data(), Text.data(),
            Text.data() + Text.size());
  Raw.SetCommentRetentionState(true);
  std::string Comments;
  Token Tok;
  for (Raw.LexFromRawLexer(Tok); Tok.isNot(tok::eof);
       Raw.LexFromRawLexer(Tok)) {
    if (Tok.isNot(tok::comment))
      continue;
    StringRef Rest(Raw.getBufferLocation());
    Comments.append(Rest.data() - Tok.getLength(), Tok.getLength());
    Comments += Rest.take_while(isWhitespace);
  }
  return Comments;
}

namespace {

class Editor {
public:
  Editor(TemplateSpecializationTypeLoc Written, const Tile &Old,
         const Tile &New, Dialect API, const ASTContext &Context)
      : Written(Written), Old(Old), New(New), API(API), Context(Context) {}

  std::optional<EditList> run() const {
    if (Written.getLAngleLoc().isMacroID() || Written.getNumArgs() == 0)
      return std::nullopt;
    std::map<unsigned, TileParameter> ByPosition;
    unsigned Needed = 0;
    for (unsigned I = ElementParameter; I <= ValidColsParameter; ++I) {
      auto Parameter = static_cast<TileParameter>(I);
      std::optional<unsigned> Position = positionOf(Written, Parameter);
      if (Position)
        ByPosition.emplace(*Position, Parameter);
      if (!changes(Parameter) && !losesItsDefault(Parameter))
        continue;
      if (!Position)
        return std::nullopt;
      Needed = std::max(Needed, *Position + 1);
    }

    EditList Edits;
    std::string Appended;
    for (unsigned Position = 0; Position < Needed; ++Position) {
      auto It = ByPosition.find(Position);
      bool IsWritten = Position < Written.getNumArgs();
      if (IsWritten && (It == ByPosition.end() || !changes(It->second)))
        continue;
      std::string Value = It == ByPosition.end() ? "" : newValue(It->second);
      if (Value.empty())
        return std::nullopt;
      if (!IsWritten) {
        Appended += ", " + Value;
        continue;
      }
      if (rangeAt(Position).isInvalid() ||
          comesFromTemplate(Written.getArgLoc(Position)))
        return std::nullopt;
      Edits.push_back(FixItHint::CreateReplacement(
          rangeAt(Position), lostComments(It->second) + Value));
    }
    if (!Appended.empty() && !append(Edits, Appended))
      return std::nullopt;
    return Edits;
  }

private:
  /// Joins an edit of the last argument, since hosts order touching edits
  /// differently.
  bool append(EditList &Edits, const std::string &Text) const {
    CharSourceRange Last = rangeAt(Written.getNumArgs() - 1);
    if (Last.isInvalid())
      return false;
    if (!Edits.empty() && Edits.back().RemoveRange.getEnd() == Last.getEnd())
      Edits.back().CodeToInsert += Text;
    else
      Edits.push_back(FixItHint::CreateInsertion(Last.getEnd(), Text));
    return true;
  }

  /// Those inside the argument, unless its text becomes the valid extent.
  std::string lostComments(TileParameter Parameter) const {
    std::string Text = textOf(Parameter).str();
    TileParameter Valid =
        Parameter == RowsParameter ? ValidRowsParameter : ValidColsParameter;
    bool Moves = losesItsDefault(Valid) && textOf(Valid).empty() &&
                 newValue(Valid) == Text;
    return Moves ? "" : commentsIn(Text, Context.getLangOpts());
  }

  bool changes(TileParameter Parameter) const {
    switch (Parameter) {
    case ElementParameter:
      return Old.Type != New.Type;
    case LayoutParameter:
      return Old.Order != New.Order;
    default:
      return extent(Old, Parameter) != extent(New, Parameter);
    }
  }

  /// A valid extent that is not written follows the physical one.
  bool losesItsDefault(TileParameter Parameter) const {
    return (Parameter == ValidRowsParameter && changes(RowsParameter)) ||
           (Parameter == ValidColsParameter && changes(ColsParameter));
  }

  static int extent(const Tile &T, TileParameter Parameter) {
    switch (Parameter) {
    case RowsParameter:
      return T.Rows;
    case ColsParameter:
      return T.Cols;
    case ValidRowsParameter:
      return T.ValidRows;
    default:
      return T.ValidCols;
    }
  }

  /// Empty if the value cannot be written.
  std::string newValue(TileParameter Parameter) const {
    if (Parameter == ElementParameter)
      return New.Type.size() == 1 ? spelling(New.Type.front(), API).str() : "";
    if (Parameter == LayoutParameter) {
      if (BoxedLayouts.overlaps({Old.Order, New.Order}))
        return "";
      return std::string(
          formatText("{}BLayout::{}", qualifier(), New.Order).view());
    }
    // A valid extent keeps the name that the physical one had.
    TileParameter Physical =
        Parameter == ValidRowsParameter ? RowsParameter : ColsParameter;
    if (Parameter >= ValidRowsParameter &&
        extent(New, Parameter) == extent(Old, Physical))
      if (StringRef Text = textOf(Physical); !Text.empty())
        return Text.str();
    return std::to_string(extent(New, Parameter));
  }

  std::string_view qualifier() const {
    StringRef Place = textOf(LocationParameter);
    bool IsOpen = textOf(LayoutParameter).starts_with("BLayout::") ||
                  Place.starts_with("Location::") ||
                  Place.starts_with("TileType::");
    return IsOpen ? "" : "pto::";
  }

  CharSourceRange rangeAt(unsigned Position) const {
    return fileRange(Written.getArgLoc(Position).getSourceRange(), Context);
  }

  StringRef textOf(TileParameter Parameter) const {
    std::optional<unsigned> Position = positionOf(Written, Parameter);
    if (!Position || *Position >= Written.getNumArgs())
      return {};
    return Lexer::getSourceText(rangeAt(*Position), Context.getSourceManager(),
                                Context.getLangOpts());
  }

  TemplateSpecializationTypeLoc Written;
  const Tile &Old, &New;
  Dialect API;
  const ASTContext &Context;
};

} // namespace

std::optional<EditList> editTile(TemplateSpecializationTypeLoc Written,
                                 const Tile &Old, const Tile &New, Dialect API,
                                 const ASTContext &Context) {
  return Editor(Written, Old, New, API, Context).run();
}

} // namespace tilelint::pto
