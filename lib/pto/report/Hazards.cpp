// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "pto/report/Hazards.h"
#include "pto/report/Notes.h"
#include "clang/AST/ASTContext.h"
#include "clang/AST/ParentMap.h"
#include "clang/Basic/FileManager.h"
#include "clang/Basic/SourceManager.h"
#include "clang/Lex/Lexer.h"
#include "llvm/ADT/StringExtras.h"

using namespace clang;

namespace tilelint::pto {

using Party = Hazard::Party;

template <typename... Values>
static std::string words(std::string_view Format, const Values &...Each) {
  return formatText(Format, Each...).cString();
}

/// It is short, has no loop, and takes only numbers.
static bool isWrapper(const FunctionDecl &Function) {
  constexpr unsigned MaxStatements = 4;
  const auto *Body = dyn_cast_or_null<CompoundStmt>(Function.getBody());
  return Body && Body->size() <= MaxStatements &&
         llvm::none_of(
             Body->body(),
             [](const Stmt *S) {
               return isa<ForStmt, WhileStmt, DoStmt, CXXForRangeStmt>(S);
             }) &&
         llvm::none_of(Function.parameters(), [](const ParmVarDecl *Each) {
           return !Each->getType()->isIntegralOrEnumerationType();
         });
}

const Spot *outsideWrappers(const Spot *Where) {
  while (Where->Caller && isWrapper(*Where->Function))
    Where = Where->Caller;
  return Where;
}

std::string nameOfCore(const Trace &Run) {
  return Run.Core == Headers::Cube     ? "the cube"
         : Run.Core == Headers::Vector ? "a vector core"
                                       : "one core";
}

std::string textOf(const Access &Touch, const Trace &Run) {
  constexpr size_t MaxLength = 40;
  PrintingPolicy Policy = Run.Kernel->getASTContext().getPrintingPolicy();
  Policy.SuppressImplicitBase = true;
  std::string Written;
  llvm::raw_string_ostream OS(Written);
  Touch.Operand->IgnoreParenImpCasts()->printPretty(OS, nullptr, Policy);
  return Written.size() > MaxLength ? Written.substr(0, MaxLength) + "..."
                                    : Written;
}

/// "'x' (Vec 0x0 to 0x1000)".
static std::string operandOf(const Party &By) {
  const Access &A = *By.Touch;
  std::string Name = "'" + textOf(A, *By.In) + "'";
  if (A.Place == GlobalMemory)
    return Name + " (global memory)";
  return Name + (A.Base != 0 ? words(" (in {})", A.Place)
                 : A.IsLonger
                     ? words(" ({} from {})", A.Place, Hex{A.Most->Start})
                     : words(" ({} {})", A.Place, *A.Bytes));
}

/// "TLOAD writes 'x' (Vec 0x0 to 0x1000) on MTE2".
static std::string accessOf(const Party &By, StringRef Link = " ") {
  return By.step().Name.str() + Link.str() +
         (By.Touch->Writes ? "writes " : "reads ") + operandOf(By) +
         words(" on {}", By.step().On);
}

/// "wait_flag from PIPE_MTE2 to PIPE_V for EVENT_ID1".
static std::string callOf(const Step &S) {
  std::string Name = S.Name.str();
  if (!S.isFlag())
    return Name +
           (S.Number < Step::Inner ? words(" for number {}", S.Number) : "");
  if (S.Number >= Step::Inner)
    Name = S.Is == Step::Set ? "the event" : "the wait for the event";
  return Name + words(" from PIPE_{} to PIPE_{}", S.from(), S.to()) +
         (S.Number < Step::Inner ? words(" for EVENT_ID{}", S.Number) : "");
}

static std::string messageOf(const Hazard &H) {
  const Step &S = H.Blamed.step();
  std::string Core = nameOfCore(*H.Blamed.In);
  switch (H.Is) {
  case Hazard::Race:
    return accessOf(H.Blamed) + " without waiting for " +
           accessOf(H.Other, ", which ");
  case Hazard::RaceBetweenCores:
    return accessOf(H.Blamed) + " of " + Core + " without waiting for " +
           accessOf(H.Other, ", which ") + " of " + nameOfCore(*H.Other.In);
  case Hazard::NoBarrier:
    return accessOf(H.Blamed) + " with no barrier after " +
           accessOf(H.Other, ", which ");
  case Hazard::NeverAnswered:
    return callOf(S) + " is never answered: " +
           (S.isFlag()
                ? "the kernel waits for this flag more often than it "
                  "sets it"
                : Core + " waits for this signal more often than it gets it");
  case Hazard::Deadlock:
    return callOf(S) + " is never answered: its " +
           (S.isFlag() ? "set" : "signal") +
           " comes behind work that this wait holds back";
  case Hazard::SetTwice:
    return callOf(S) + " sets a flag that is already up";
  case Hazard::NeverTaken:
    return callOf(S) + (S.isFlag()
                            ? " leaves its flag up when the kernel returns"
                            : " sends a signal that no wait takes");
  case Hazard::NoSuchPipe: {
    ascend::PipeSet Own = H.Blamed.In->Core == Headers::Cube
                              ? ascend::CubePipes
                              : ascend::VectorPipes;
    return S.Name.str() +
           words(" names PIPE_{}, which ",
                 Own.contains(S.On) ? S.Other : S.On) +
           Core + " does not have";
  }
  case Hazard::NoSuchNumber:
    return S.Name.str() +
           words(" names the number {}, but {} has 0 to {}", S.Number,
                 std::string_view(Core),
                 (S.isFlag() ? ascend::FlagNumbers
                  : S.isIntraBlock() && H.Blamed.In->Core != Headers::Vector
                      ? 2 * ascend::SignalNumbers
                      : ascend::SignalNumbers) -
                     1);
  case Hazard::NoSuchCall:
    return S.Name.str() + (S.isIntraBlock()
                               ? " is for A5; A2/A3 has ffts_cross_core_sync "
                                 "and wait_flag_dev"
                               : " names no pipe, but on A5 a wait for another "
                                 "core names the pipe that it stops");
  case Hazard::NoSuchBarrier:
    return S.Name.str() +
           words(" names PIPE_{}, which takes no barrier", S.On) +
           (S.On == Pipe::V ? " on A5" : "");
  case Hazard::Unwritten:
    return S.Name.str() + " reads " + operandOf(H.Blamed) +
           ", which nothing in the kernel has written";
  case Hazard::Overwritten:
    return S.Name.str() + " writes " + operandOf(H.Blamed) + " over part of " +
           operandOf(H.Other) + ", which " + H.Other.step().Name.str() +
           " reads afterwards";
  }
  llvm_unreachable("a hazard of no kind");
}

static SmallVector<const Spot *> chainOf(const Spot *Where) {
  SmallVector<const Spot *> Chain;
  for (; Where; Where = Where->Caller)
    Chain.insert(Chain.begin(), Where);
  return Chain;
}

/// Two accesses are put in order by the function that leads to both.
static const Spot *spotToBlame(const Hazard &H) {
  if (!H.Blamed.Touch)
    return outsideWrappers(H.Blamed.spot());
  if (H.Is != Hazard::Race && H.Is != Hazard::NoBarrier)
    return H.Blamed.spot();
  SmallVector<const Spot *> Mine = chainOf(H.Blamed.spot()),
                            Theirs = chainOf(H.Other.spot());
  auto *Parting =
      std::mismatch(Mine.begin(), Mine.end(), Theirs.begin(), Theirs.end())
          .first;
  return Parting == Mine.end() ? Mine.back() : *Parting;
}

namespace {

class HazardReporter {
public:
  HazardReporter(const FunctionDecl &Kernel, const Survey &Code, const Unit &TU)
      : Kernel(Kernel), Code(Code), TU(TU), SM(TU.Context.getSourceManager()) {}

  /// The same place in our own sources, if \p In is another core's function.
  SourceLocation locate(SourceLocation Loc, const FunctionDecl &In) const {
    const SourceManager &Theirs = In.getASTContext().getSourceManager();
    Loc = Theirs.getFileLoc(Loc);
    if (&Theirs == &SM)
      return Loc;
    auto [File, Offset] = Theirs.getDecomposedLoc(Loc);
    OptionalFileEntryRef Entry = Theirs.getFileEntryRefForID(File);
    if (Entry)
      Entry = SM.getFileManager().getOptionalFileRef(Entry->getName());
    return Entry ? SM.getComposedLoc(
                       SM.getOrCreateFileID(*Entry, SrcMgr::C_User), Offset)
                 : SM.getFileLoc(Kernel.getLocation());
  }
  SourceLocation locate(const Spot *Where) const {
    return locate(Where->Written->getBeginLoc(), *Where->Function);
  }

  void report(const Hazard &H) const {
    const Spot *Where = spotToBlame(H);
    Finding F;
    F.Broken = &H.rule();
    SourceLocation Begin = locate(Where),
                   End = locate(Where->Written->getEndLoc(), *Where->Function);
    F.Range = Lexer::getAsCharRange(
        SourceRange(Begin, SM.isWrittenInSameFile(Begin, End) && Begin < End
                               ? End
                               : Begin),
        SM, TU.Context.getLangOpts());
    for (const Spot *Each : chainOf(H.Blamed.spot()))
      F.Enclosing.push_back(locate(Each));
    const Step &S = H.Blamed.step();
    F.Values = (S.isFlag() ? words("PIPE_{} PIPE_{} EVENT_ID{}", S.from(),
                                   S.to(), std::min(S.Number, Step::Inner))
                           : S.Name.str() + words(" {}", S.On)) +
               " in " + Kernel.getQualifiedNameAsString();
    if (!TU.Out.wants(F))
      return;
    F.Message = messageOf(H);
    if (Where != H.Blamed.spot())
      F.Notes.push_back({locate(H.Blamed.spot()), S.Name.str() + " is here"});
    noteOther(H, Where, F);
    if (!H.Blamed.In->Witness.empty())
      F.Notes.push_back({locate(Kernel.getLocation(), Kernel),
                         "this happens in " + nameOf(Kernel) + " with " +
                             H.Blamed.In->Witness});
    offerFix(H, *Where, F);
    noteInstantiations(&Kernel, Code, F);
    TU.Out.report(F);
  }

private:
  void noteOther(const Hazard &H, const Spot *Blamed, Finding &F) const {
    if (!H.Other.In)
      return;
    const Spot *Where =
        H.Other.Touch ? H.Other.spot() : outsideWrappers(H.Other.spot());
    std::string Name = H.Other.step().Name.str();
    F.Notes.push_back(
        {locate(Where), H.Is == Hazard::SetTwice   ? "it was set here"
                        : H.Is == Hazard::Deadlock ? "this would answer it"
                                                   : Name + " is here"});
    for (; Where->Caller; Where = Where->Caller)
      if (Where->Caller->Caller == Blamed->Caller)
        return F.Notes.push_back(
            {locate(Where->Caller), "it is called from here"});
  }

  /// An expert may rather set the flag earlier, so that the pipes overlap.
  void offerFix(const Hazard &H, const Spot &Where, Finding &F) const {
    if (H.Is != Hazard::Race && H.Is != Hazard::NoBarrier)
      return;
    Pipe From = H.Other.step().On, To = H.Blamed.step().On;
    SmallVector<std::string, 2> Calls;
    if (H.Is == Hazard::NoBarrier)
      Calls = {words("pipe_barrier(PIPE_{})", To)};
    else if (Known Free =
                 freeFlagNumber(*H.Blamed.In, H.Blamed.Index, From, To))
      for (const char *Name : {"set_flag", "wait_flag"})
        Calls.push_back(
            Name + words("(PIPE_{}, PIPE_{}, EVENT_ID{})", From, To, *Free));
    else
      return;
    Fix Offered{"add " + llvm::join(Calls, " and ") + " before this",
                {},
                "that the pipes still overlap as they are meant to"};
    if (SourceLocation Start = startOfStatement(Where); Start.isValid()) {
      Start = locate(Start, *Where.Function);
      StringRef Text = SM.getBufferData(SM.getFileID(Start));
      std::string End =
          (";" + Text.detectEOL() + Lexer::getIndentationForLine(Start, SM))
              .str();
      Offered.Edits = {
          FixItHint::CreateInsertion(Start, llvm::join(Calls, End) + End)};
    }
    F.offer(F.location(), std::move(Offered));
  }

  /// Invalid unless another statement can go before it.
  static SourceLocation startOfStatement(const Spot &Where) {
    ParentMap Parents(Where.Function->getBody());
    const Stmt *Whole = Where.Written;
    while (isa_and_nonnull<Expr, DeclStmt>(Parents.getParent(Whole)))
      Whole = Parents.getParent(Whole);
    return isa_and_nonnull<CompoundStmt>(Parents.getParent(Whole)) &&
                   Whole->getBeginLoc().isFileID()
               ? Whole->getBeginLoc()
               : SourceLocation();
  }

  const FunctionDecl &Kernel;
  const Survey &Code;
  const Unit &TU;
  SourceManager &SM;
};

} // namespace

void reportHazards(const FunctionDecl &Kernel, const Evidence &Found,
                   const Survey &Code, const Unit &TU) {
  HazardReporter Out(Kernel, Code, TU);
  for (const Hazard &H : Found.hazards())
    Out.report(H);
  auto Skip = [&](const Spot *Cause, StringRef Reason) {
    if (Cause)
      TU.Out.skipped({Out.locate(Cause), Reason.str(), Kernel.getNameAsString(),
                      /*IsPartial=*/true});
  };
  if (Found.sample().size() == 1)
    Skip(Found.HidesFlags, "flags are not counted, since this may set or await "
                           "any");
  else
    Skip(Found.HidesSignals, "the cores are not followed together, since this "
                             "may signal or await anything");
}

} // namespace tilelint::pto
