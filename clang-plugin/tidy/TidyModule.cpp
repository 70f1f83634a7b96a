// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// The host for `clang-tidy --load`. Each rule is a check, and the checks of a
/// file share one analysis.

#include "clang-tidy/ClangTidyCheck.h"
#include "clang-tidy/ClangTidyModule.h"
#include "core/Catalog.h"
#include "core/ast/Analysis.h"
#include "module/DialectPlugin.h"
#include "module/HostVersion.h"
#include "clang/Basic/Version.h"
#include "clang/Frontend/FrontendPluginRegistry.h"
#include "clang/Lex/Preprocessor.h"
#include "llvm/ADT/StringExtras.h"
#if CLANG_VERSION_MAJOR < 22
#include "clang-tidy/ClangTidyModuleRegistry.h"
#endif

using namespace clang;
using namespace clang::tidy;

namespace tilelint {
namespace {

/// The checks that are enabled for one file.
class SharedAnalysis : public Sink {
public:
  void emit(const Finding &F) override {
    ClangTidyCheck &Check = *Checks.lookup(F.Broken->Name);
    Check.diag(F.location(), "%0") << F.Message << F.Range << F.Edits;
    for (const Note &N : F.Notes)
      Check.diag(N.Loc, "%0", DiagnosticIDs::Note) << N.Message << N.Edits;
  }

  void cannotCheck(SourceLocation Loc, StringRef Why) override {
    // Without a place, so that no header filter drops it.
    Leader->configurationDiag("tilelint: %0: %1")
        << Loc.printToString(*SM) << Why;
  }

  const SourceManager *SM = nullptr;
  llvm::StringMap<ClangTidyCheck *> Checks;
  /// The one that runs the analysis.
  const ClangTidyCheck *Leader = nullptr;
};

/// Options hold for all rules, under "tilelint.KEY" or any rule's name.
Expected<Options> readCheckOptions(const ClangTidyOptions &Tidy) {
  std::vector<std::string> Flags;
  for (const auto &Option : Tidy.CheckOptions) {
    auto [Scope, Key] = Option.getKey().split('.');
    const std::string &Value = Option.getValue().Value;
    if ((Scope == "tilelint" || Scope.starts_with(RulePrefix)) &&
        !Value.empty())
      Flags.push_back((Key + "=" + Value).str());
  }
  llvm::sort(Flags);
  return Options::fromFlags(Flags);
}

/// How clang-tidy's own checks spell their options.
std::string camelCase(const OptionKey &Key) {
  return llvm::convertToCamelFromSnakeCase(
      llvm::join(llvm::split(Key.Name, '-'), "_"), /*capitalizeFirst=*/true);
}

/// A glob leaves a rule's default and .tilelint in force, as in other hosts.
bool isNamedInFull(const Rule &R, const ClangTidyOptions &Tidy) {
  SmallVector<StringRef> Globs;
  std::string List = Tidy.Checks.value_or("");
  llvm::SplitString(List, Globs, ", \t\r\n");
  return llvm::is_contained(Globs, StringRef(R.Name));
}

class RuleCheck : public ClangTidyCheck {
public:
  RuleCheck(StringRef Name, ClangTidyContext *Tidy,
            std::shared_ptr<SharedAnalysis> File)
      : ClangTidyCheck(Name, Tidy), Tidy(*Tidy), File(std::move(File)) {
    this->File->Checks[Name] = this;
    // This is how --verify-config learns of options.
    if (llvm::StringSet<> *Known = Tidy->getOptionsCollector())
      for (const OptionKey &Key : optionKeys())
        for (StringRef Scope : {StringRef("tilelint"), Name})
          for (const std::string &Spelling : {Key.Name.str(), camelCase(Key)})
            Known->insert((Scope + "." + Spelling).str());
  }

  bool isLanguageVersionSupported(const LangOptions &Language) const override {
    return Language.CPlusPlus;
  }

  void storeOptions(ClangTidyOptions::OptionMap &Stored) override {
    for (const OptionKey &Key : optionKeys()) {
      std::string Name = ("tilelint." + Key.Name).str();
      Stored[Name] = Tidy.getOptions().CheckOptions.lookup(Name);
    }
  }

  void registerPPCallbacks(const SourceManager &, Preprocessor *ThePP,
                           Preprocessor *) override {
    PP = ThePP;
  }

  void registerMatchers(ast_matchers::MatchFinder *Matcher) override {
    if (File->Leader)
      return;
    File->Leader = this;
    Matcher->addMatcher(ast_matchers::translationUnitDecl(), this);
  }

  void check(const ast_matchers::MatchFinder::MatchResult &Match) override {
    Expected<tilelint::Options> Opts = loadOptions();
    if (!Opts) {
      configurationDiag("tilelint: %0", DiagnosticIDs::Error)
          << toString(Opts.takeError());
      return;
    }
    File->SM = Match.SourceManager;
    Reporter Out(*Match.SourceManager, *Opts, *File);
    analyze({*Match.Context, *PP, Out});
  }

private:
  Expected<tilelint::Options> loadOptions() const {
    Expected<tilelint::Options> Flags = readCheckOptions(Tidy.getOptions());
    if (!Flags)
      return Flags.takeError();
    Expected<tilelint::Options> All = Flags->forFile(
        Tidy.getCurrentFile(), &PP->getFileManager().getVirtualFileSystem());
    if (!All)
      return All.takeError();
    for (const Rule *R : allRules()) {
      if (!File->Checks.contains(R->Name))
        All->force(*R, /*Enabled=*/false);
      else if (isNamedInFull(*R, Tidy.getOptions()))
        All->force(*R, /*Enabled=*/true);
    }
    return All;
  }

  ClangTidyContext &Tidy;
  std::shared_ptr<SharedAnalysis> File;
  Preprocessor *PP = nullptr;
};

class TilelintModule : public ClangTidyModule {
  void addCheckFactories(ClangTidyCheckFactories &Factories) override {
    std::vector<const Rule *> Rules = allRules();
    // clang-tidy destroys a file's checks before it creates the next file's.
    auto Current = std::make_shared<std::weak_ptr<SharedAnalysis>>();
    for (const Rule *R : llvm::make_filter_range(
             Rules, [](const Rule *Each) { return !Each->IsQuery; }))
      Factories.registerCheckFactory(
          R->Name, [Current](StringRef Name, ClangTidyContext *Tidy) {
            std::shared_ptr<SharedAnalysis> File = Current->lock();
            if (!File)
              *Current = File = std::make_shared<SharedAnalysis>();
            return std::make_unique<RuleCheck>(Name, Tidy, std::move(File));
          });
  }
};

const HostVersionCheck Version;
const ClangTidyModuleRegistry::Add<TilelintModule>
    Registration("tilelint-module",
                 "Checks the tile parameters of GPU and NPU kernels.");
const FrontendPluginRegistry::Add<DialectPlugin>
    OfDialects(DialectPlugin::Name, DialectPlugin::Description);

} // namespace
} // namespace tilelint
