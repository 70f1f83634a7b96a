// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "command/rows/RowTrial.h"
#include "ck/find/Inventory.h"
#include "ck/rows/Assessment.h"
#include "ck/rows/RowWriter.h"
#include "cktile/find/Inventory.h"
#include "cktile/rows/Rows.h"
#include "command/rows/Naming.h"
#include "core/JSONText.h"
#include "core/ast/Analysis.h"
#include "driver/check/LostUses.h"
#include "clang/Basic/SourceManager.h"
#include "llvm/Support/FormatVariadic.h"

using namespace clang;
using llvm::Error;
namespace json = llvm::json;

namespace tilelint::rows {
namespace {

/// Keeps the first fix that edits nothing but the row.
class FixOfRow : public Sink {
public:
  FixOfRow(const SourceManager &SM, const Naming &Row, const json::Array *Kept)
      : SM(SM), Row(Row), Kept(Kept) {}

  void emit(const Finding &F) override {
    take(F.Edits);
    for (const Note &N : F.Notes)
      take(N.Edits);
  }
  void skipped(const Skip &Unjudged) override {
    Lost.push_back(Unjudged.Subject);
  }

  bool isChanged(FileID File, unsigned Begin, unsigned End) override {
    return File == SM.getMainFileID() && Kept &&
           llvm::any_of(Row.Arguments, [&](const Naming::Argument &Each) {
             return Begin <= Each.End && Each.Begin <= End &&
                    llvm::is_contained(*Kept, Each.Name);
           });
  }

  EditList Edits;
  std::vector<std::string> Lost;

private:
  void take(const EditList &Offered) {
    if (Edits.empty() && llvm::all_of(Offered, [&](const FixItHint &Each) {
          auto [File, Offset] =
              SM.getDecomposedLoc(Each.RemoveRange.getBegin());
          return File == SM.getMainFileID() && !isChanged(File, Offset, Offset);
        }))
      Edits = Offered;
  }

  const SourceManager &SM;
  const Naming &Row;
  const json::Array *Kept;
};

class RowTrial : public TextTrial {
  /// What is found here is the header's own, and costs each fork nothing.
  void prepare(const Unit &Header) override {
    TU = &Header;
    OfCK.emplace(Header).scan(/*IsLast=*/false);
    OfCK->Names.Uses.indexNewTypes();
    OfTile.emplace(Header).scan();
  }

  Expected<std::string> textFor(StringRef Request) override {
    Fields = std::move(*llvm::cantFail(json::parse(Request)).getAsObject());
    if (Error E = readQuestion(Fields, Asked))
      return E;
    if (Error E = nameTemplate(textOf(Fields["template"]), Fields["args"],
                               TU->Context)
                      .moveInto(Row))
      return E;
    if (const json::Array *Kept = Fields.getArray("keep"))
      for (const json::Value &Name : *Kept)
        if (llvm::none_of(Row.Arguments, [&](const Naming::Argument &Each) {
              return Name == Each.Name;
            }))
          return llvm::createStringError("keep: the row has no argument '" +
                                         textOf(Name) + "'");
    return Row.Text;
  }

  Expected<std::string> answer(const ParsedFile &File) override {
    for (const CompileErrors::One &Each : File.Errors.All)
      if (Each.Cause.isInvalid())
        return llvm::createStringError(describe(Each));
    size_t NumOthers = OfCK->Found.others().size(),
           NumOtherKernels = OfTile->Others.size();
    judgeInstances();
    judgeKernels();
    // The library's own assertions fail for most findings.
    if (Findings.empty() && !File.Errors.All.empty())
      Findings.push_back(
          json::Object{{"rule", "compile-error"},
                       {"message", describe(File.Errors.All.front())}});
    for (const TemplateId &Id : llvm::concat<const TemplateId>(
             OfCK->Found.others().drop_front(NumOthers),
             ArrayRef(OfTile->Others).drop_front(NumOtherKernels)))
      if (Id.Specialization && NumJudged == 0)
        return llvm::createStringError("there are no rules for " +
                                       Id.Template->getName());

    FixOfRow Host(sources(), Row, Fields.getArray("keep"));
    Reporter Out(sources(), TU->Out.options(), Host);
    Unit Whole{TU->Context,         TU->PP,  Out,
               TU->DevicePassesRun, nullptr, TU->GPUsOfCompile};
    countLostUses(Whole, File.Errors.Damage);
    Unchecked.insert(Unchecked.end(), Host.Lost.begin(), Host.Lost.end());
    if (Fields.get(EditsKey) && !Findings.empty())
      analyze(Whole);
    return llvm::formatv("{0}", json::Value(json::Object{
                                    {"instances", NumJudged},
                                    {"findings", std::move(Findings)},
                                    {"unchecked", std::move(Unchecked)},
                                    {"derived", std::move(Derived)},
                                    {EditsKey, editedArguments(Host.Edits)}}));
  }

  const SourceManager &sources() const {
    return TU->Context.getSourceManager();
  }

  /// May be null.
  const Naming::Argument *argumentAt(SourceLocation Loc) const {
    if (Loc.isInvalid())
      return nullptr;
    auto [File, Offset] = sources().getDecomposedExpansionLoc(Loc);
    for (const Naming::Argument &Each : Row.Arguments)
      if (File == sources().getMainFileID() && Each.Begin <= Offset &&
          Offset <= Each.End)
        return &Each;
    return nullptr;
  }

  std::string describe(const CompileErrors::One &Error) const {
    StringRef Line = StringRef(Error.Text).split('\n').first;
    if (Error.Cause.isValid())
      return jsonText(Line);
    // Clang gives the reason only in a note.
    if (Line.contains("overloaded function"))
      return "the arguments do not fit the parameters of the template";
    const Naming::Argument *At = argumentAt(Error.Loc);
    return (At ? At->Name + ": " : "") + Line.split("error: ").second.str();
  }

  /// What \p Write puts into an object.
  static json::Object written(llvm::function_ref<void(json::OStream &)> Write) {
    std::string Text;
    llvm::raw_string_ostream OS(Text);
    json::OStream Out(OS);
    Out.object([&] { Write(Out); });
    return std::move(*llvm::cantFail(json::parse(Text)).getAsObject());
  }

  /// \p Trace gives the origin of the argument of a parameter of the library's.
  void add(json::Object Verdict,
           llvm::function_ref<const Origin *(StringRef)> Trace) {
    ++NumJudged;
    for (json::Value &Each : *Verdict.getArray("findings")) {
      json::Object &Found = *Each.getAsObject();
      if (const Origin *O = Trace(Found.getString("parameter").value_or("")))
        for (SourceLocation Loc : {O->Shown.getBegin(), O->firstInput()})
          if (const Naming::Argument *At = argumentAt(Loc))
            Found.try_emplace("argument", At->Name);
      Findings.push_back(std::move(Each));
    }
    for (auto [Key, All] :
         {std::pair("unchecked", &Unchecked), std::pair("derived", &Derived)})
      if (const json::Array *Items = Verdict.getArray(Key))
        All->insert(All->end(), Items->begin(), Items->end());
  }

  void judgeInstances() {
    OfCK->Traced.Walker.finish();
    llvm::DenseSet<const Decl *> Seen;
    for (ck::WrittenLists::ListUse Found : OfCK->Found.scan()) {
      const ck::Use *U = Found.second;
      if (!U->Id.Specialization || !Seen.insert(U->Id.Specialization).second)
        continue;
      rows::Row One{Asked, U->Set, unrecognisedIn(U->Set)};
      ck::Setting Build = OfCK->build().settingFor(U->Set, /*IsListed=*/false);
      add(written([&](json::OStream &Out) {
            writeVerdict(Out, One, Build, TU->Out.options());
          }),
          [&](StringRef Name) -> const Origin * {
            for (ck::Param P : U->Set.params())
              if (Name == StringRef(U->Set.info().nameOf(P)))
                return &OfCK->Traced.placeOf(*U, P);
            return nullptr;
          });
    }
  }

  static ck::ParamSet unrecognisedIn(const ck::Instance &Set) {
    ck::ParamSet Found;
    for (ck::Param P : Set.params())
      if (holdsTypes(kindOf(P)) && llvm::is_contained(Set[P], 0))
        Found.insert(P);
    return Found;
  }

  void judgeKernels() {
    size_t Before = OfTile->Kernels.size();
    OfTile->scan();
    for (const cktile::NamedKernel &K :
         llvm::drop_begin(OfTile->Kernels, Before)) {
      cktile::Judge Rules = OfTile->judgeOfPass();
      if (!Rules.obstacle().empty())
        continue;
      add(written([&](json::OStream &Out) {
            cktile::writeVerdict(Out, K.Set, Rules, Asked);
          }),
          [&](StringRef Name) -> const Origin * {
            for (cktile::Field F : K.Set.given())
              if (Name == nameOf(F))
                return &OfTile->originOf(K, F);
            return nullptr;
          });
    }
  }

  /// Each has a `position`, a `name` and its new `text`.
  json::Array editedArguments(EditList Edits) const {
    auto OffsetOf = [&](SourceLocation Loc) {
      return sources().getFileOffset(Loc);
    };
    llvm::sort(Edits, [](const FixItHint &A, const FixItHint &B) {
      return B.RemoveRange.getBegin() < A.RemoveRange.getBegin();
    });
    std::map<const Naming::Argument *, std::string> Texts;
    for (const FixItHint &Each : Edits) {
      const Naming::Argument *At = argumentAt(Each.RemoveRange.getBegin());
      if (!At || At != argumentAt(Each.RemoveRange.getEnd()))
        return {};
      unsigned Begin = OffsetOf(Each.RemoveRange.getBegin());
      Texts.try_emplace(At, Row.Text.substr(At->Begin, At->End - At->Begin))
          .first->second.replace(Begin - At->Begin,
                                 OffsetOf(Each.RemoveRange.getEnd()) - Begin,
                                 Each.CodeToInsert);
    }
    json::Array Edited;
    for (const auto &[At, Text] : Texts)
      Edited.push_back(json::Object{{"position", At - Row.Arguments.data()},
                                    {"name", At->Name},
                                    {"text", Text}});
    return Edited;
  }

  const Unit *TU = nullptr;
  std::optional<ck::Inventory> OfCK;
  std::optional<cktile::Inventory> OfTile;

  json::Object Fields;
  Question Asked;
  Naming Row;
  int NumJudged = 0;
  json::Array Findings, Unchecked, Derived;
};

} // namespace

std::unique_ptr<TextTrial> createRowTrial() {
  return std::make_unique<RowTrial>();
}

} // namespace tilelint::rows
