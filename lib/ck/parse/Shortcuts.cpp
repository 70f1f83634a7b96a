// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "ck/parse/Shortcuts.h"
#include "ck/Templates.h"
#include "ck/parse/HollowTuples.h"
#include "ck/parse/UnreadClasses.h"
#include "ck/release/Binding.h"
#include "ck/release/Implementation.h"
#include "core/ast/ClangInternals.h"
#include "core/ast/Names.h"
#include "core/ast/Visibility.h"
#include "clang/AST/ASTContext.h"
#include "clang/AST/DeclTemplate.h"
#include "clang/Basic/SourceManager.h"
#include "clang/Frontend/CompilerInstance.h"
#include "clang/Lex/Lexer.h"

using namespace clang;

namespace tilelint::ck {
namespace {

class OperationShortcuts : public Shortcuts {
public:
  void prepare(CompilerInstance &CI, Depth Least) override {
    Compiler = &CI;
    if (Least == Depth::Names)
      Unread.install(CI);
  }
  void setDepth(Depth D) override { Level = D; }
  void instantiating(Decl &D) override;
  bool canSkipBody(const FunctionDecl &Function) override;
  bool canSkipParsing(const Decl &Function) override;
  bool hasHiddenMembers() const override {
    return !Emptied.empty() || !Unread.empty();
  }
  bool hasMissedMember() const override {
    return MissedMember || Unread.wasNeeded();
  }
  void restore() override;

private:
  NamedDecl *noteLookup(const DeclContext &Scope, DeclarationName Name);
  bool isDeviceOperation(const ClassTemplateDecl &Template);
  bool isFoundation(const Decl &D);
  bool leadsToUser(const Decl &D);
  bool leadsToUser(llvm::ArrayRef<TemplateArgument> Arguments);
  void instantiateOnce(FunctionDecl &Function);
  void empty(CXXRecordDecl &Pattern);

  CompilerInstance *Compiler = nullptr;
  HollowTuples Tuples;
  UnreadClasses Unread;
  Depth Level = Depth::Classes;
  llvm::DenseMap<const ClassTemplateDecl *, bool> IsDeviceOperation;
  llvm::DenseMap<const Decl *, bool> LeadsToUser;
  llvm::DenseSet<const FunctionDecl *> Instantiated;
  llvm::DenseMap<CXXRecordDecl *, MemberList> Emptied;
  /// The classes that are made from those patterns, and the hollow tuples.
  llvm::DenseSet<const DeclContext *> Hollow;
  /// For the files of CK's implementation, whether they are a foundation.
  llvm::DenseMap<FileID, std::optional<bool>> OfCK;
  /// The namespace of CK's device operations, once it is declared.
  const Decl *Operations = nullptr;
  bool IsWatching = false, MissedMember = false;
};

} // namespace

const char *const StandInCalls = R"(
#include <string>
namespace __tilelint {
struct Invoker {
  template <class... Ts> float Run(Ts &&...) const;
};
struct Argument {};
struct Operation {
  template <class... Ts> static Argument MakeArgument(Ts &&...);
  template <class... Ts> static bool IsSupportedArgument(Ts &&...);
  template <class... Ts> static unsigned long GetWorkSpaceSize(Ts &&...);
  template <class... Ts> static void SetWorkSpacePointer(Ts &&...);
  static Invoker MakeInvoker();
  static std::string GetTypeString();
};
})";

std::unique_ptr<Shortcuts> createShortcuts() {
  return std::make_unique<OperationShortcuts>();
}

static StringRef fileOf(const Decl &D) {
  const SourceManager &SM = D.getASTContext().getSourceManager();
  return SM.getFilename(SM.getExpansionLoc(D.getLocation()));
}

static StringRef nameOf(const NamedDecl &D) {
  return D.getIdentifier() ? D.getName() : "";
}

static constexpr llvm::StringLiteral OperationsFolder =
    "ck/tensor_operation/gpu/device/impl/";

static FileID fileIDOf(const Decl &D) {
  const SourceManager &SM = D.getASTContext().getSourceManager();
  return SM.getFileID(SM.getExpansionLoc(D.getLocation()));
}

static bool isInOperationsFolder(const Decl &D) {
  return fileOf(D).contains(OperationsFolder) &&
         isImplementation(fileIDOf(D), D.getASTContext().getSourceManager());
}

/// Judged by file as well as by name: a user's wrapper may look the same, and
/// names instances in its body.
static bool isLibraryOperation(const ClassTemplateDecl &Template) {
  const CXXRecordDecl *Pattern = Template.getTemplatedDecl()->getDefinition();
  if (!Pattern || !nameOf(Template).starts_with("Device") ||
      !isInOperationsFolder(*Pattern))
    return false;
  const ASTContext &Context = Template.getASTContext();
  // An operation that builds on a checked one must be instantiated to show it.
  return templateNamed(nameOf(Template)) ||
         !namesCheckedTemplate(Lexer::getSourceText(
             CharSourceRange::getTokenRange(Pattern->getBraceRange()),
             Context.getSourceManager(), Context.getLangOpts()));
}

bool onlyRunsInstance(const FunctionDecl &Function) {
  auto IsInstance = [](const TemplateArgument &Argument) {
    const auto *Class = Argument.getKind() == TemplateArgument::Type
                            ? dyn_cast_or_null<ClassTemplateSpecializationDecl>(
                                  Argument.getAsType()->getAsCXXRecordDecl())
                            : nullptr;
    return Class && templateNamed(nameOf(*Class));
  };
  const TemplateArgumentList *Arguments =
      Function.getTemplateSpecializationArgs();
  const ASTContext &Context = Function.getASTContext();
  return Arguments && llvm::any_of(Arguments->asArray(), IsInstance) &&
         !namesCheckedTemplate(Lexer::getSourceText(
             CharSourceRange::getTokenRange(
                 Function.getTemplateInstantiationPattern()->getSourceRange()),
             Context.getSourceManager(), Context.getLangOpts()));
}

bool OperationShortcuts::isDeviceOperation(const ClassTemplateDecl &Template) {
  if (!nameOf(Template).starts_with("Device"))
    return false;
  auto [It, IsNew] = IsDeviceOperation.try_emplace(&Template);
  if (IsNew)
    It->second = isLibraryOperation(Template);
  return It->second;
}

static CXXRecordDecl *patternOf(const ClassTemplateDecl &Template) {
  return Template.getTemplatedDecl()->getDefinition();
}

NamedDecl *OperationShortcuts::noteLookup(const DeclContext &Scope,
                                          DeclarationName Name) {
  if (!Hollow.contains(&Scope))
    return nullptr;
  const auto *Class = cast<ClassTemplateSpecializationDecl>(&Scope);
  // Clang itself looks for the class's name and its special members.
  if (Name == Class->getDeclName() ||
      (!Name.isIdentifier() && Name.getCXXOverloadedOperator() != OO_Call) ||
      patternOf(*Class->getSpecializedTemplate())->lookup(Name).empty())
    return nullptr;
  const auto *Calls = dyn_cast_or_null<CXXRecordDecl>(
      lookUp(Class->getASTContext(), "__tilelint", "Operation"));
  NamedDecl *StandIn =
      Calls ? Calls->lookup(Name).find_first<NamedDecl>() : nullptr;
  MissedMember |= !StandIn;
  return StandIn;
}

/// The interfaces among the bases lose their members too, or their pure virtual
/// functions would make the class abstract.
void OperationShortcuts::empty(CXXRecordDecl &Pattern) {
  if (Pattern.isBeingDefined() || Emptied.contains(&Pattern))
    return;
  // The table of names is built from the members, so build it while they exist.
  Pattern.buildLookup();
  Emptied[&Pattern] = exchangeMembers(Pattern, {});
  for (const CXXBaseSpecifier &Base : Pattern.bases())
    if (const auto *Id = Base.getType()->getAs<TemplateSpecializationType>())
      if (const auto *Template = dyn_cast_or_null<ClassTemplateDecl>(
              Id->getTemplateName().getAsTemplateDecl());
          Template && patternOf(*Template))
        empty(*patternOf(*Template));
}

/// Some of CK's instance lists are functions that make thousands of operations.
/// Where no checked template is declared, one call shows all that is skipped.
void OperationShortcuts::instantiateOnce(FunctionDecl &Function) {
  const TemplateArgumentList *Arguments =
      Function.getTemplateSpecializationArgs();
  FunctionDecl *Pattern = Function.getTemplateInstantiationPattern();
  // Its declaration is instantiated earlier, and has no such point yet.
  if (!Arguments || !Pattern ||
      Function.getPointOfInstantiation().isInvalid() ||
      Pattern->isConstexpr() ||
      !Pattern->getDeclaredReturnType()->isVoidType() ||
      !fileOf(*Pattern).contains("ck/library/tensor_operation_instance/gpu/"))
    return;
  auto IsDeclared = [&](const TemplateInfo *Info) {
    return lookUp(Function.getASTContext(), "ck::tensor_operation::device",
                  Info->Name);
  };
  Pattern->setHasSkippedBody(!Instantiated.insert(Pattern).second &&
                             !leadsToUser(Arguments->asArray()) &&
                             llvm::none_of(allTemplates(), IsDeclared));
}

void OperationShortcuts::instantiating(Decl &D) {
  Tuples.restore();
  Unread.instantiating(D);
  if (auto *Function = dyn_cast<FunctionDecl>(&D);
      Function && Level != Depth::Everything)
    instantiateOnce(*Function);
  auto *Class = dyn_cast<ClassTemplateSpecializationDecl>(&D);
  if (Level != Depth::Names || !Class)
    return;
  CXXRecordDecl *Pattern = patternOf(*Class->getSpecializedTemplate());
  if (isDeviceOperation(*Class->getSpecializedTemplate()) &&
      !hasForeignAST(Compiler->getPreprocessor())) {
    if (!std::exchange(IsWatching, true))
      watchLookups(D.getASTContext(),
                   [this](const DeclContext &Scope, DeclarationName Name) {
                     return noteLookup(Scope, Name);
                   });
    empty(*Pattern);
  }
  auto IsOperation = [this](const ClassTemplateDecl &Template) {
    return isDeviceOperation(Template);
  };
  if (Emptied.contains(Pattern) ||
      (!hasForeignAST(Compiler->getPreprocessor()) &&
       Tuples.hollowOut(*Class, Compiler->getSema(), IsOperation))) {
    Class->setHasExternalVisibleStorage();
    Hollow.insert(Class);
  }
}

void OperationShortcuts::restore() {
  Tuples.restore();
  for (auto [Pattern, Members] : Emptied)
    exchangeMembers(*Pattern, Members);
  Emptied.clear();
}

/// Whether \p D is a part of CK or of the system that cannot name an instance.
bool OperationShortcuts::isFoundation(const Decl &D) {
  ASTContext &Context = D.getASTContext();
  const SourceManager &SM = Context.getSourceManager();
  FileID File = fileIDOf(D);
  auto [Entry, IsNew] = OfCK.try_emplace(File);
  if (IsNew && isImplementation(File, SM))
    Entry->second = File != SM.getMainFileID() &&
                    !fileOf(D).contains(OperationsFolder) &&
                    !namesCheckedTemplate(SM.getBufferData(File));
  if (Entry->second)
    return *Entry->second;
  if (!SM.isInSystemHeader(D.getLocation()))
    return false;
  // A system header may be anyone's, unless it comes before CK's templates.
  if (!Operations)
    Operations = lookUp(Context, "ck::tensor_operation", "device");
  return !Operations || isDeclaredUnder(D, "std") ||
         isDeclaredUnder(D, "__gnu_cxx") ||
         SM.isBeforeInTranslationUnit(
             D.getLocation(), Operations->getCanonicalDecl()->getLocation());
}

static bool isMemberOfCheckedTemplate(const Decl &Function) {
  const auto *Class = dyn_cast<CXXRecordDecl>(Function.getDeclContext());
  return Class &&
         (templateNamed(nameOf(*Class)) || isMemberOfCheckedTemplate(*Class));
}

bool OperationShortcuts::canSkipParsing(const Decl &Function) {
  if (Level == Depth::Everything)
    return false;
  // Its body is never instantiated.
  if (isInOperationsFolder(Function))
    return isMemberOfCheckedTemplate(Function) &&
           !Function.getASTContext().getSourceManager().isInMainFile(
               Function.getLocation());
  // A template may instantiate the user's code, but not one of CK's kernels.
  return isFoundation(Function) &&
         (!Function.isTemplated() ||
          fileOf(Function).contains("ck/tensor_operation/gpu/"));
}

bool OperationShortcuts::leadsToUser(ArrayRef<TemplateArgument> Arguments) {
  return llvm::any_of(Arguments, [&](const TemplateArgument &Argument) {
    switch (Argument.getKind()) {
    case TemplateArgument::Integral:
    case TemplateArgument::NullPtr:
      return false;
    case TemplateArgument::Pack:
      return leadsToUser(Argument.getPackAsArray());
    case TemplateArgument::Type:
      break;
    default:
      return true;
    }
    const Type *Inner = Argument.getAsType().getNonReferenceType().getTypePtr();
    while (Inner->isPointerType() || Inner->isArrayType())
      Inner = Inner->getPointeeOrArrayElementType();
    const TagDecl *Named = Inner->getAsTagDecl();
    return Named ? leadsToUser(*Named)
                 : Inner->isFunctionType() || Inner->isMemberPointerType();
  });
}

/// Whether \p D is the user's, or is made from something of the user's.
bool OperationShortcuts::leadsToUser(const Decl &D) {
  if (auto Known = LeadsToUser.find(&D); Known != LeadsToUser.end())
    return Known->second;
  const TemplateArgumentList *Arguments = nullptr;
  const auto *Class = dyn_cast<ClassTemplateSpecializationDecl>(&D);
  if (Class)
    Arguments = &Class->getTemplateArgs();
  else if (const auto *Function = dyn_cast<FunctionDecl>(&D))
    Arguments = Function->getTemplateSpecializationArgs();
  bool IsOperation =
      Class && isDeviceOperation(*Class->getSpecializedTemplate());
  bool Leads =
      !IsOperation &&
      (!isFoundation(D) || (Arguments && leadsToUser(Arguments->asArray())) ||
       (!D.getDeclContext()->getRedeclContext()->isFileContext() &&
        leadsToUser(*cast<Decl>(D.getDeclContext()))));
  return LeadsToUser[&D] = Leads;
}

bool OperationShortcuts::canSkipBody(const FunctionDecl &Function) {
  if (Level == Depth::Everything)
    return false;
  // This copies each instance of a list into a vector.
  if (nameOf(Function) == "add_device_operation_instances")
    return fileOf(Function).ends_with("/add_device_operation_instance.hpp");
  for (const DeclContext *Up = Function.getParent(); Up; Up = Up->getParent())
    if (const auto *Class = dyn_cast<ClassTemplateSpecializationDecl>(Up))
      if (isDeviceOperation(*Class->getSpecializedTemplate()))
        return true;
  // Whatever else a library's template instantiates holds nothing to check.
  return !leadsToUser(Function);
}

} // namespace tilelint::ck
