// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "command/Subcommand.h"
#include "core/NearestName.h"
#include "clang/Basic/Version.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Threading.h"
#include <deque>

using namespace llvm;

namespace tilelint {
namespace {

/// The common flags of the selected subcommand. They belong to it alone, so
/// their names cannot clash with the flags that libLLVM registers.
struct CommonFlags {
  std::deque<cl::list<std::string>> Options;
  std::optional<cl::opt<std::string>> BuildPath, Directory;
  std::optional<cl::list<std::string>> ExtraArguments, RemovedArguments,
      FallbackArguments;
  std::optional<cl::opt<bool>> SkipsCache;
  std::optional<std::vector<std::string>> Compiler;
};

} // namespace

static CommonFlags &commonFlags() {
  static CommonFlags Flags;
  return Flags;
}

static std::vector<Subcommand *> &subcommands() {
  static std::vector<Subcommand *> All;
  return All;
}

Subcommand::Subcommand(StringRef Name, StringRef Description, Handler Run,
                       Takes Common)
    : SubCommand(Name, Description), Run(Run), Common(Common) {
  subcommands().push_back(this);
}

LinesFormat::LinesFormat(Subcommand &Of)
    : Flag("format", cl::desc("How to print the answers"),
           cl::values(clEnumValN(Choice::Text, "text", "For people"),
                      clEnumValN(Choice::JSON, "json", "One object to a line")),
           cl::sub(Of), cl::cat(optionCategory())) {}

cl::OptionCategory &optionCategory() {
  static cl::OptionCategory Category("tilelint options");
  return Category;
}

Expected<Options> optionsFromFlags() {
  std::vector<std::string> Settings;
  for (const cl::list<std::string> &Flag : commonFlags().Options)
    for (const std::string &Value : Flag)
      Settings.push_back((Flag.ArgStr + "=" + Value).str());
  return Options::fromFlags(Settings);
}

Expected<BuildFlags> buildFlags() {
  Expected<Options> Given = optionsFromFlags();
  if (!Given)
    return Given.takeError();
  CommonFlags &Flags = commonFlags();
  return BuildFlags{Flags.Compiler,          *Flags.BuildPath,
                    *Flags.ExtraArguments,   std::move(*Given),
                    *Flags.RemovedArguments, *Flags.FallbackArguments,
                    *Flags.Directory};
}

Expected<CheckSettings> checkSettings(unsigned Jobs) {
  Expected<Options> Given = optionsFromFlags();
  if (!Given)
    return Given.takeError();
  CheckSettings Settings{std::move(*Given)};
  Settings.Jobs = hardware_concurrency(Jobs).compute_thread_count();
  if (!*commonFlags().SkipsCache)
    Settings.Cached = Store::ofUser();
  return Settings;
}

Expected<SourceSet> openSources(ArrayRef<std::string> Paths,
                                decltype(&SourceSet::open) Open) {
  Expected<BuildFlags> Flags = buildFlags();
  if (!Flags)
    return Flags.takeError();
  return Open(Paths, std::move(*Flags));
}

static void addCommonFlags(Subcommand &Sub) {
  if (Sub.Common == Takes::Nothing)
    return;
  CommonFlags &Flags = commonFlags();
  for (const OptionKey &Key : optionKeys())
    Flags.Options.emplace_back(
        Key.Name, cl::desc(Key.Help), cl::value_desc(Key.Value),
        Key.Value.empty() ? cl::ValueOptional : cl::ValueRequired,
        Key.Value.empty() && Sub.getName() != "check" ? cl::Hidden
                                                      : cl::NotHidden,
        cl::sub(Sub), cl::cat(optionCategory()));
  if (Sub.Common != Takes::OptionsAndSources)
    return;
  Flags.BuildPath.emplace(
      "p", cl::desc("The build directory, or its compile_commands.json"),
      cl::value_desc("build"), cl::sub(Sub), cl::cat(optionCategory()));
  Flags.ExtraArguments.emplace(
      "extra-arg", cl::desc("Add this to every compile command"),
      cl::value_desc("flag"), cl::sub(Sub), cl::cat(optionCategory()));
  Flags.SkipsCache.emplace("no-cache",
                           cl::desc("Neither read nor write the cache"),
                           cl::sub(Sub), cl::cat(optionCategory()));
  // For tilelint-proxy.
  Flags.RemovedArguments.emplace("remove-arg", cl::Hidden, cl::sub(Sub));
  Flags.FallbackArguments.emplace("fallback-arg", cl::Hidden, cl::sub(Sub));
  Flags.Directory.emplace("directory", cl::Hidden, cl::sub(Sub));
}

/// Clang would drop one of our flags, as it does a vendor's.
static Error findMisplacedFlag(const Subcommand &Sub,
                               ArrayRef<std::string> CompilerFlags) {
  for (StringRef Word : CompilerFlags) {
    auto [Name, Value] = Word.ltrim('-').split('=');
    // Clang has -p and -j, and its --target takes a triple.
    if (!Word.starts_with("-") || Name.size() < 2 ||
        !Sub.OptionsMap.contains(Name) ||
        (Name == "target" && errorToBool(Options().set(Name, Value))) ||
        Word == "-target" || Word == "--target")
      continue;
    return createStringError("'" + Word +
                             "' is a flag of tilelint, not of the compiler; "
                             "put it before '--'");
  }
  return Error::success();
}

/// A subcommand would otherwise accept, and ignore, thousands of LLVM's flags.
static void removeFlagsOfLLVM() {
  SmallPtrSet<cl::Option *, 32> Foreign;
  for (const auto &Entry : cl::getRegisteredOptions())
    if (!is_contained({"help", "help-hidden", "h", "version"},
                      Entry.second->ArgStr))
      Foreign.insert(Entry.second);
  for (cl::Option *Flag : Foreign)
    Flag->removeArgument();
}

/// Makes one value of a command that is pasted after --problem without quotes.
static void joinPastedCommand(SmallVectorImpl<const char *> &Args,
                              std::string &Joined) {
  auto *Flag = find(Args, StringRef("--problem"));
  if (Args.end() - Flag < 2)
    return;
  StringRef Program = Flag[1];
  if (Program.contains(' ') ||
      (!Program.contains("MIOpenDriver") && !Program.contains("ckProfiler")))
    return;
  Joined = join(std::vector<StringRef>(Flag + 1, Args.end()), " ");
  Args.erase(Flag + 1, Args.end());
  Args.push_back(Joined.c_str());
}

static Error noSuchSubcommand(StringRef Given) {
  std::vector<StringRef> Names;
  for (const Subcommand *Sub : subcommands())
    Names.push_back(Sub->getName());
  sort(Names);
  if (Given.empty() || Given.starts_with("-"))
    return createStringError("start with a subcommand: " + join(Names, ", ") +
                             "; see 'tilelint --help'");
  return unknownName("subcommand", Given, Names);
}

Expected<const Subcommand &> parseCommandLine(ArrayRef<const char *> Args) {
  StringRef First = Args.size() > 1 ? Args[1] : "";
  auto Selected = find_if(subcommands(), [&](const Subcommand *Sub) {
    return Sub->getName() == First;
  });
  if (Selected == subcommands().end() &&
      !is_contained({"--help", "-help", "-h", "--version", "-version"}, First))
    return noSuchSubcommand(First);

  removeFlagsOfLLVM();
  if (Selected != subcommands().end()) {
    addCommonFlags(**Selected);
    const auto *Dashes = find(Args, StringRef("--"));
    if (Dashes != Args.end() &&
        (*Selected)->Common == Takes::OptionsAndSources) {
      commonFlags().Compiler.emplace(Dashes + 1, Args.end());
      Args = {Args.begin(), Dashes};
      if (Error E = findMisplacedFlag(**Selected, *commonFlags().Compiler))
        return E;
    }
  }
  cl::SetVersionPrinter([](raw_ostream &OS) {
    OS << "tilelint " TILELINT_VERSION " (LLVM " CLANG_VERSION_STRING ")\n";
  });

  SmallVector<const char *> Words(Args);
  std::string Pasted;
  joinPastedCommand(Words, Pasted);
  std::string Complaint;
  raw_string_ostream Errors(Complaint);
  if (!cl::ParseCommandLineOptions(
          Words.size(), Words.data(),
          "checks the tile parameters of Composable Kernel and PTO kernels\n",
          &Errors)) {
    StringRef Text = StringRef(Complaint).trim();
    Text.consume_front("tilelint: ");
    // LLVM prints complaints about a flag's value by itself.
    return createStringError(
        Text.empty() ? "see 'tilelint " + First + " --help'" : Twine(Text));
  }
  if (Selected == subcommands().end())
    return noSuchSubcommand(First);
  return **Selected;
}

} // namespace tilelint
