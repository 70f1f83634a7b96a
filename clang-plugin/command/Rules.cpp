// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// `tilelint rules` and `tilelint explain`, which also write docs/rules.

#include "command/Subcommand.h"
#include "core/Catalog.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/JSON.h"

using namespace llvm;

namespace tilelint {
namespace {

enum class Listing { Text, Markdown, JSON };

Expected<ExitStatus> listRules();
Expected<ExitStatus> explainRules();

Subcommand Rules("rules", "List the rules", listRules, Takes::Nothing);
Subcommand Explain("explain", "Say what a rule requires, and why", explainRules,
                   Takes::Nothing);

cl::list<std::string> Patterns(cl::Positional, cl::desc("[RULE|GLOB]..."),
                               cl::sub(Rules), cl::sub(Explain),
                               cl::cat(optionCategory()));
cl::opt<Listing> ListingFormat(
    "format", cl::desc("The format of standard output"),
    cl::values(clEnumValN(Listing::Text, "text", "For a terminal (default)"),
               clEnumValN(Listing::Markdown, "markdown", "As in the manual"),
               clEnumValN(Listing::JSON, "json",
                          "All that is known of each rule")),
    cl::sub(Rules), cl::sub(Explain), cl::cat(optionCategory()));

struct Entry {
  const Library &Lib;
  const Rule &R;
};

Expected<std::vector<Entry>> selectedRules() {
  SmallPtrSet<const Rule *, 32> Selected;
  for (StringRef Pattern : Patterns) {
    // A name copied from a finding has its brackets.
    Expected<std::vector<const Rule *>> Matches =
        selectRules(Pattern.trim("[] "));
    if (!Matches)
      return Matches.takeError();
    Selected.insert(Matches->begin(), Matches->end());
  }
  std::vector<Entry> Entries;
  for (const Library *Lib : libraries())
    for (const Rule *R : Lib->Rules)
      if (Patterns.empty() || Selected.contains(R))
        Entries.push_back({*Lib, *R});
  return Entries;
}

/// Fills lines with the words of \p Text.
void printParagraph(const Twine &Text) {
  constexpr size_t Width = 80;
  std::string Whole = Text.str();
  SmallVector<StringRef> Words;
  SplitString(Whole, Words);
  size_t Column = 0;
  for (StringRef Word : Words) {
    // At the start of a line, Markdown would read these as a list or a quote.
    bool MayStartLine = isAlpha(Word.front()) || Word.front() == '`';
    if (Column != 0) {
      bool Wrap = MayStartLine && Column + 1 + Word.size() > Width;
      outs() << (Wrap ? '\n' : ' ');
      Column = Wrap ? 0 : Column + 1;
    }
    outs() << Word;
    Column += Word.size();
  }
  outs() << "\n\n";
}

void printCode(StringRef Title, StringRef Code) {
  if (Code.empty())
    return;
  if (ListingFormat == Listing::Markdown) {
    outs() << "## " << Title << "\n\n```cpp\n" << Code.rtrim() << "\n```\n\n";
    return;
  }
  outs() << Title << ":\n\n";
  for (StringRef Line : split(Code.rtrim(), '\n'))
    outs() << (Line.empty() ? "" : "    ") << Line << '\n';
  outs() << '\n';
}

/// Outside code spans, Markdown would take `<` for a tag and `*` for emphasis.
std::string prose(StringRef Text) {
  std::string Result;
  bool InCode = ListingFormat != Listing::Markdown;
  for (char C : Text) {
    if (C == '`' && ListingFormat == Listing::Markdown)
      InCode = !InCode;
    if (!InCode && StringRef("<*|").contains(C))
      Result += '\\';
    Result += C;
  }
  return Result;
}

std::string sentence(StringRef Text) {
  std::string Result = prose(Text.rtrim(". "));
  if (!Result.empty() && all_of(Text.split(' ').first, isLower))
    Result.front() = toUpper(Result.front());
  return Result + ".";
}

void printPage(const Entry &E) {
  RulePage Page = E.Lib.Describe(E.R);
  outs() << (ListingFormat == Listing::Markdown ? "# " : "") << E.R.Name
         << "\n\n";
  printParagraph(prose(E.R.Consequence));
  printParagraph("The rule: " + sentence(E.R.Summary) + " " +
                 prose(E.R.Details));
  printParagraph("It applies to " + prose(Page.AppliesTo) + ".");
  if (E.R.IsQuery)
    printParagraph("It is checked only for a problem that you give, as to "
                   "`fit` or `validate`.");
  if (!E.R.Options.empty())
    printParagraph("The example assumes `" + Twine(E.R.Options) + "`.");
  printCode("Reported", Page.Illegal);
  printCode("Accepted", Page.Legal);
  if (!E.R.OnByDefault)
    printParagraph("This rule is off by default; `enable` switches it on.");
  if (!E.R.GuideRules.empty())
    printParagraph(
        "Numbers in CK's validation guide: " + Twine(E.R.GuideRules) + ".");
  outs() << "Upstream: " << prose(E.R.Upstream) << '\n';
}

void printJSON(ArrayRef<Entry> Entries) {
  json::Array All;
  for (const auto &[Lib, R] : Entries) {
    RulePage Page = Lib.Describe(R);
    All.push_back(json::Object{{"name", StringRef(R.Name)},
                               {"library", StringRef(Lib.Key)},
                               {"summary", StringRef(R.Summary)},
                               {"consequence", StringRef(R.Consequence)},
                               {"details", StringRef(R.Details)},
                               {"upstream", StringRef(R.Upstream)},
                               {"onByDefault", R.OnByDefault},
                               {"appliesTo", Page.AppliesTo},
                               {"setting", StringRef(R.Options)},
                               {"reported", Page.Illegal},
                               {"accepted", Page.Legal},
                               {"source", Page.Source},
                               {"problem", Page.Problem}});
  }
  outs() << formatv("{0:2}\n", json::Value(std::move(All)));
}

void printIndex(ArrayRef<Entry> Entries) {
  size_t Width = 0;
  for (const Entry &E : Entries)
    Width = std::max(Width, E.R.Name.size());
  const Library *Section = nullptr;
  for (const auto &[Lib, R] : Entries) {
    std::string Summary =
        prose(R.Summary) + (R.OnByDefault ? "" : " (off by default)");
    if (ListingFormat == Listing::Text) {
      outs() << left_justify(R.Name, Width + 2) << Summary << '\n';
      continue;
    }
    if (std::exchange(Section, &Lib) != &Lib)
      outs() << "\n## " << Lib.Title << "\n\n| Rule | Requires |\n|---|---|\n";
    outs() << "| [" << R.Name << "](" << R.Name << ".md) | " << Summary
           << " |\n";
  }
}

Expected<ExitStatus> listRules() {
  Expected<std::vector<Entry>> Entries = selectedRules();
  if (!Entries)
    return Entries.takeError();
  if (ListingFormat == Listing::JSON)
    printJSON(*Entries);
  else
    printIndex(*Entries);
  return ExitStatus::Clean;
}

Expected<ExitStatus> explainRules() {
  if (Patterns.empty())
    return createStringError("name a rule; 'tilelint rules' lists them");
  if (ListingFormat == Listing::JSON)
    return listRules();
  Expected<std::vector<Entry>> Entries = selectedRules();
  if (!Entries)
    return Entries.takeError();
  interleave(*Entries, printPage, [] { outs() << '\n'; });
  return ExitStatus::Clean;
}

} // namespace
} // namespace tilelint
