// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "driver/check/LostUses.h"
#include "core/Catalog.h"
#include "core/ast/Directives.h"
#include "core/ast/FileDeclarations.h"
#include "clang/AST/ASTContext.h"
#include "clang/AST/DeclTemplate.h"
#include "clang/AST/ExprCXX.h"
#include "clang/Basic/SourceManager.h"
#include "clang/Lex/Lexer.h"
#include "clang/Lex/Preprocessor.h"
#include "llvm/ADT/StringSet.h"

using namespace clang;

namespace tilelint {
namespace {

/// By where they are written.
using Words = std::map<SourceLocation, std::string>;

class LossCounter {
public:
  LossCounter(const Unit &TU, ArrayRef<SourceLocation> Damage)
      : TU(TU), SM(TU.Context.getSourceManager()), Damage(Damage) {}

  bool run() {
    FileDeclarations Index(TU.Context);
    for (const auto &[File, Declared] : Index.all())
      for (const Decl *D : Declared) {
        if (isa<ClassTemplateDecl, TypeAliasTemplateDecl>(D) &&
            !SM.isInSystemHeader(D->getLocation()))
          Types.insert(nameOf(*D));
        if (isOfUser(File))
          gather(*D);
      }
    findHolders();
    bool IsAny = false;
    for (const Decl *D : Code)
      for (const auto &[Loc, Name] : lostIn(*D)) {
        TU.Out.skipped({Loc,
                        "a name of PyTorch that tilelint does not declare "
                        "hides what this template is given",
                        Name, /*IsPartial=*/true});
        IsAny = true;
      }
    return IsAny;
  }

private:
  static StringRef nameOf(const Decl &D) {
    const IdentifierInfo *Name = cast<NamedDecl>(D).getIdentifier();
    return Name ? Name->getName() : "";
  }

  bool isOfUser(FileID File) const {
    auto [Entry, IsNew] = OfUser.try_emplace(File);
    if (OptionalFileEntryRef Ref = SM.getFileEntryRefForID(File); IsNew && Ref)
      Entry->second = !SM.isInSystemHeader(SM.getLocForStartOfFile(File)) &&
                      llvm::none_of(libraries(), [&](const Library *Each) {
                        return Each->IsImplementation(
                            SM.getFileManager().getCanonicalName(*Ref));
                      });
    return Entry->second;
  }

  void gather(const Decl &D) {
    if (const auto *Template = dyn_cast<FunctionTemplateDecl>(&D)) {
      gather(*Template->getTemplatedDecl());
      for (const FunctionDecl *Each : Template->specializations())
        gather(*Each);
    } else if (const auto *Class = dyn_cast<ClassTemplateDecl>(&D)) {
      gather(*Class->getTemplatedDecl());
      for (const CXXRecordDecl *Each : Class->specializations())
        gather(*Each);
    } else if (const auto *Record = dyn_cast<CXXRecordDecl>(&D)) {
      for (const Decl *Member : Record->decls())
        gather(*Member);
    } else if (isa<FunctionDecl, VarDecl>(D)) {
      (D.isTemplated() ? Patterns : Code).push_back(&D);
    }
  }

  /// An instantiation has the text of its pattern.
  CharSourceRange extentOf(const Decl &D) const {
    const FunctionDecl *Function = D.getAsFunction();
    const Decl *Pattern =
        Function ? Function->getTemplateInstantiationPattern() : nullptr;
    return SM.getExpansionRange((Pattern ? *Pattern : D).getSourceRange());
  }

  /// Without its own name.
  Words wordsOf(const Decl &D) const {
    CharSourceRange Extent = extentOf(D);
    Words Found;
    forEachIdentifier(
        Lexer::getSourceText(Extent, SM, TU.Context.getLangOpts()).str(),
        [&](StringRef Word, unsigned Offset) {
          if (Word != nameOf(D))
            Found.emplace(Extent.getBegin().getLocWithOffset(Offset), Word);
        });
    return Found;
  }

  /// A macro of the user's may name anything.
  bool mayNameType(StringRef Word) const {
    const MacroInfo *Macro = TU.PP.getMacroInfo(TU.PP.getIdentifierInfo(Word));
    return Types.contains(Word) ||
           (Macro && isOfUser(SM.getFileID(Macro->getDefinitionLoc())));
  }

  void findHolders() {
    for (size_t Before = ~size_t{0}; Before != Holders.size();) {
      Before = Holders.size();
      for (const Decl *D : Patterns)
        if (isa<FunctionDecl>(D) && !Holders.contains(nameOf(*D)) &&
            llvm::any_of(wordsOf(*D), [&](const auto &Word) {
              return mayNameType(Word.second) || Holders.contains(Word.second);
            }))
          Holders.insert(nameOf(*D));
    }
  }

  /// What Clang has kept of a body.
  struct Remains {
    Words Unresolved;
    llvm::DenseSet<SourceLocation> Resolved;
    /// Of the declarations and expressions.
    std::vector<CharSourceRange> Extents;
    bool HasErrors = false;
  };

  void addRemains(const Stmt *S, Remains &Found) const {
    if (!S)
      return;
    if (const auto *E = dyn_cast<Expr>(S))
      Found.HasErrors |= E->containsErrors();
    if (isa<DeclStmt, Expr>(S))
      Found.Extents.push_back(SM.getExpansionRange(S->getSourceRange()));
    if (const auto *Open = dyn_cast<OverloadExpr>(S))
      Found.Unresolved.emplace(SM.getFileLoc(Open->getNameLoc()),
                               Open->getName().getAsString());
    else if (const auto *Named = dyn_cast<DeclRefExpr>(S);
             Named && isInstantiated(*Named->getDecl()))
      Found.Resolved.insert(SM.getFileLoc(Named->getLocation()));
    else if (const auto *Member = dyn_cast<MemberExpr>(S);
             Member && isInstantiated(*Member->getMemberDecl()))
      Found.Resolved.insert(SM.getFileLoc(Member->getMemberLoc()));
    for (const Stmt *Child : S->children())
      addRemains(Child, Found);
  }

  static bool isInstantiated(const Decl &D) {
    const auto *Function = dyn_cast<FunctionDecl>(&D);
    return !Function || !Function->isImplicitlyInstantiable() ||
           Function->hasBody() || Function->isInvalidDecl() ||
           !Function->getTemplateInstantiationPattern();
  }

  bool isWithin(SourceLocation Loc, CharSourceRange Extent) const {
    return Extent.isValid() &&
           SM.isPointWithin(Loc, Extent.getBegin(), Extent.getEnd());
  }

  /// The text decides, since the AST lacks a statement that Clang has dropped.
  Words lostIn(const Decl &D) const {
    const auto *Variable = dyn_cast<VarDecl>(&D);
    const Stmt *Body = Variable ? Variable->getInit() : D.getBody();
    Remains Found;
    addRemains(Body, Found);
    bool IsDamaged =
        Found.HasErrors || D.isInvalidDecl() ||
        ((Body || Variable) && llvm::any_of(Damage, [&](SourceLocation Loc) {
           return isWithin(Loc, extentOf(D));
         }));
    if (!IsDamaged)
      return {};
    const FunctionDecl *Function = D.getAsFunction();
    bool IsInstance = Function && Function->getPointOfInstantiation().isValid();
    // Instantiation ends at some errors, and no body shows how far it came.
    if (IsInstance && !Body)
      return Holders.contains(nameOf(D))
                 ? Words{{SM.getFileLoc(Function->getPointOfInstantiation()),
                          nameOf(D).str()}}
                 : Words();
    Found.Unresolved.merge(wordsOf(D));
    Words Lost;
    for (const auto &Word : Found.Unresolved) {
      SourceLocation Loc = Word.first;
      // Outside a template, Clang has formed a type by reading it.
      bool IsTypeLost =
          IsInstance && mayNameType(Word.second) &&
          isWithin(Loc, SM.getExpansionRange(Body->getSourceRange())) &&
          llvm::none_of(Found.Extents, [&](CharSourceRange Kept) {
            return isWithin(Loc, Kept);
          });
      bool IsNewLine =
          Lost.empty() || SM.getExpansionLineNumber(Lost.rbegin()->first) !=
                              SM.getExpansionLineNumber(Loc);
      if ((IsTypeLost && IsNewLine) ||
          (Holders.contains(Word.second) && !Found.Resolved.contains(Loc)))
        Lost.insert(Word);
    }
    return Lost;
  }

  const Unit &TU;
  const SourceManager &SM;
  ArrayRef<SourceLocation> Damage;
  mutable llvm::DenseMap<FileID, bool> OfUser;
  /// The user's functions and variables: those in templates, and the others.
  std::vector<const Decl *> Patterns, Code;
  /// The templates of types, and the patterns that lead to one of them.
  llvm::StringSet<> Types, Holders;
};

} // namespace

bool countLostUses(const Unit &TU, ArrayRef<SourceLocation> Damage) {
  return !Damage.empty() && LossCounter(TU, Damage).run();
}

} // namespace tilelint
