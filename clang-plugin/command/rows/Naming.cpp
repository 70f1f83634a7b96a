// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "command/rows/Naming.h"
#include "ck/rows/Row.h"
#include "core/NearestName.h"
#include "core/ast/FileDeclarations.h"
#include "core/ast/Names.h"
#include "clang/AST/ASTContext.h"
#include "clang/AST/DeclTemplate.h"
#include "clang/Basic/SourceManager.h"
#include "llvm/ADT/StringExtras.h"

using namespace clang;
using llvm::Error;
namespace json = llvm::json;

namespace tilelint::rows {

/// A row is data, so it may hold nothing that could end the list, define
/// anything or read a file.
static bool isOneArgument(StringRef Text) {
  std::string Open;
  for (char C : Text) {
    bool InParentheses = StringRef(Open).contains('(');
    if (C == '(' || (C == '<' && !InParentheses)) {
      Open += C;
    } else if (C == ')' || (C == '>' && !InParentheses)) {
      if (Open.empty() || Open.back() != (C == ')' ? '(' : '<'))
        return false;
      Open.pop_back();
    } else if ((C == ',' && Open.empty()) ||
               (!llvm::isAlnum(C) &&
                !StringRef("_:, +-*/!&|=?.<>").contains(C))) {
      return false;
    }
  }
  return Open.empty() && !Text.trim().empty() &&
         llvm::none_of(std::array{"//", "/*", "<:", "_Pragma"},
                       [&](StringRef Word) { return Text.contains(Word); });
}

static Expected<std::string> spellArgument(const json::Value &V,
                                           const NamedDecl &Parameter) {
  ASTContext &Context = Parameter.getASTContext();
  std::string Text = textOf(V);
  if (const json::Array *Items = V.getAsArray())
    Text = (lookUp(Context, "ck", "Sequence") ? "ck::Sequence<"
                                              : "ck_tile::sequence<") +
           llvm::join(llvm::map_range(*Items, textOf), ", ") + ">";
  if (!isOneArgument(Text))
    return llvm::createStringError(Parameter.getName() + ": " + textOf(V) +
                                   " is not one template argument");
  const auto *Value = dyn_cast<NonTypeTemplateParmDecl>(&Parameter);
  if (!V.getAsString() && (V.getAsArray() != nullptr) == (Value != nullptr))
    return llvm::createStringError(Parameter.getName() + " takes a " +
                                   (Value ? "value" : "type") + ", not " +
                                   textOf(V));
  if (const auto *Enum = Value ? Value->getType()->getAs<EnumType>() : nullptr)
    for (const EnumConstantDecl *Each :
         cast<EnumDecl>(Enum->getAsTagDecl())->enumerators())
      if (Each->getName() == Text)
        return Each->getQualifiedNameAsString();
  return Text;
}

/// For a parameter that a row leaves out although it gives a later one.
static Expected<std::string> spellDefault(const NamedDecl &Parameter) {
  const TemplateArgumentLoc *Default = nullptr;
  if (const auto *Type = dyn_cast<TemplateTypeParmDecl>(&Parameter);
      Type && Type->hasDefaultArgument())
    Default = &Type->getDefaultArgument();
  if (const auto *Value = dyn_cast<NonTypeTemplateParmDecl>(&Parameter);
      Value && Value->hasDefaultArgument())
    Default = &Value->getDefaultArgument();
  if (!Default || Default->getArgument().isInstantiationDependent())
    return llvm::createStringError(
        Parameter.getName() + " is missing and " +
        (Default ? "its default depends on other parameters"
                 : "has no default"));
  std::string Text;
  llvm::raw_string_ostream OS(Text);
  Default->getArgument().print(Parameter.getASTContext().getPrintingPolicy(),
                               OS,
                               /*IncludeType=*/false);
  return Text;
}

/// A null value stands for the default.
using BoundArguments = std::vector<std::pair<const NamedDecl *, json::Value>>;

static Expected<BoundArguments> bindArguments(const TemplateDecl &Template,
                                              const json::Value &Arguments) {
  ArrayRef<const NamedDecl *> Parameters =
      Template.getTemplateParameters()->asArray();
  BoundArguments Bound;
  if (const json::Array *InOrder = Arguments.getAsArray()) {
    if (InOrder->size() > Parameters.size() &&
        (Parameters.empty() || !Parameters.back()->isParameterPack()))
      return llvm::createStringError("there are " + Twine(InOrder->size()) +
                                     " arguments, but the template takes " +
                                     Twine(Parameters.size()));
    for (auto [Index, V] : llvm::enumerate(*InOrder))
      Bound.emplace_back(Parameters[std::min(Index, Parameters.size() - 1)], V);
  } else if (const json::Object *Named = Arguments.getAsObject()) {
    std::vector<StringRef> Valid, Given;
    for (const NamedDecl *Each : Parameters) {
      Valid.push_back(Each->getName());
      const json::Value *V = Named->get(Each->getName());
      if (V && V->getAsArray() && Each->isParameterPack())
        for (const json::Value &Item : *V->getAsArray())
          Bound.emplace_back(Each, Item);
      else
        Bound.emplace_back(Each, V ? *V : nullptr);
    }
    llvm::append_range(Given, llvm::make_first_range(*Named));
    llvm::sort(Given);
    for (StringRef Name : Given)
      if (!llvm::is_contained(Valid, Name))
        return unknownName("parameter", Name, Valid);
  } else {
    return llvm::createStringError("'args' must be an object or an array");
  }
  size_t Required = Template.getTemplateParameters()->getMinRequiredArguments();
  while (Bound.size() > Required && Bound.back().second.getAsNull())
    Bound.pop_back();
  while (Bound.size() < Required)
    Bound.emplace_back(Parameters[Bound.size()], nullptr);
  return Bound;
}

static Error noSuchTemplate(StringRef Name, ASTContext &Context) {
  std::vector<std::string> Names;
  FileDeclarations Index(Context);
  for (const auto &Declared : llvm::make_second_range(Index.all()))
    for (const Decl *D : Declared)
      if (isa<TemplateDecl>(D))
        Names.push_back(cast<NamedDecl>(D)->getQualifiedNameAsString());
  std::vector<StringRef> Valid(Names.begin(), Names.end());
  const auto *Scoped = llvm::find_if(ArrayRef(Valid), [&](StringRef Each) {
    return Each.ends_with(("::" + Name).str());
  });
  StringRef Nearest =
      Scoped != ArrayRef(Valid).end() ? *Scoped : nearestName(Name, Valid);
  return llvm::createStringError(
      "the header has no template '" + Name + "'" +
      (Nearest.empty() ? "" : "; did you mean '" + Nearest.str() + "'?"));
}

Expected<Naming> nameTemplate(StringRef Name, const json::Value &Arguments,
                              ASTContext &Context) {
  Name = Name.trim();
  size_t Cut = Name.rfind("::");
  StringRef Scope =
      Cut == StringRef::npos ? "" : Name.take_front(Cut).ltrim(':');
  StringRef Own = Cut == StringRef::npos ? Name : Name.substr(Cut + 2);
  const auto *Template =
      dyn_cast_or_null<TemplateDecl>(lookUp(Context, Scope, Own));
  if (!Template)
    return noSuchTemplate(Name, Context);
  Expected<BoundArguments> Bound = bindArguments(*Template, Arguments);
  if (!Bound)
    return Bound.takeError();

  // In its namespace, a name means what it does in the header.
  Naming Result;
  std::string &Text = Result.Text;
  Text = Scope.empty() ? "" : "namespace " + Scope.str() + " { ";
  Text += isa<TypeAliasTemplateDecl>(Template) ? "using __tilelint_row = "
          : isa<ClassTemplateDecl>(Template) ? "template struct "
                                             : "static auto __tilelint_row = &";
  Text += Own.str() + "<";
  for (const auto &[Parameter, V] : *Bound) {
    Expected<std::string> Spelled =
        V.getAsNull() ? spellDefault(*Parameter) : spellArgument(V, *Parameter);
    if (!Spelled)
      return Spelled.takeError();
    Text += Result.Arguments.empty() ? "\n" : ",\n";
    unsigned Begin = Text.size();
    Text += *Spelled;
    Result.Arguments.push_back({Parameter->getNameAsString(), Begin,
                                static_cast<unsigned>(Text.size())});
  }
  Text += Scope.empty() ? "\n>;\n" : "\n>; }\n";
  return Result;
}

json::Value argumentLike(const json::Value &Like, StringRef Text) {
  Text = Text.trim();
  if (Like.getAsArray()) {
    json::Array Items;
    for (StringRef Item :
         llvm::split(Text.split('<').second.rsplit('>').first, ','))
      Items.push_back(argumentLike(0, Item));
    return Items;
  }
  if (int64_t Number = 0;
      !Like.getAsString() && llvm::to_integer(Text, Number, 10))
    return Number;
  if (!Like.getAsString() && (Text == "true" || Text == "false"))
    return Text == "true";
  return Text.str();
}

} // namespace tilelint::rows
