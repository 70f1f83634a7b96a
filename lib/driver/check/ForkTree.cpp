// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "driver/check/ForkTree.h"
#include "driver/parse/LeadingIncludes.h"
#include "driver/parse/LibraryHeaders.h"
#include "llvm/Support/Path.h"
#include <map>
#include <numeric>

using namespace llvm;

namespace tilelint {
namespace {

/// Bounds the wait for the last group.
constexpr size_t MaxGroupSize = 128;

struct Member {
  const Source *File;
  SharedHeaders Leading;
  std::vector<std::string> Macros;
  /// Whether the directory decides what one of the leading includes means.
  bool IsLocal;
  SetVector<StringRef> Library;

  std::pair<std::vector<std::string>, std::string> start() const {
    return {Leading.Headers, IsLocal ? Leading.Directory : ""};
  }
};

class Planner {
public:
  explicit Planner(ArrayRef<Member> Members) : Members(Members) {}

  /// Trees for all members. One tree shares nothing with the next.
  std::vector<ForkTree> plan() const {
    std::vector<size_t> All(Members.size());
    std::iota(All.begin(), All.end(), 0);
    return divide(std::move(All), {});
  }

private:
  using Names = DenseSet<StringRef>;

  /// Parts with the files that read the commonest header, again and again.
  std::vector<ForkTree> divide(std::vector<size_t> Files,
                               const Names &Parsed) const {
    std::vector<ForkTree> Trees;
    for (StringRef Name; !(Name = commonest(Files, Parsed)).empty();) {
      std::vector<size_t> Readers, Others;
      for (size_t Index : Files)
        (Members[Index].Library.contains(Name) ? Readers : Others)
            .push_back(Index);
      Trees.push_back(share(Readers, Parsed));
      Files = std::move(Others);
    }
    std::map<decltype(Member().start()), ForkTree> Leaves;
    for (size_t Index : Files) {
      ForkTree &Leaf = Leaves[Members[Index].start()];
      Leaf.Shared = Members[Index].Leading;
      Leaf.Files.push_back(Index);
    }
    append_range(Trees, make_second_range(Leaves));
    return Trees;
  }

  /// Empty unless two files still have a header in common.
  StringRef commonest(ArrayRef<size_t> Files, const Names &Parsed) const {
    DenseMap<StringRef, unsigned> Readers;
    StringRef Best;
    unsigned Most = 1;
    for (size_t Index : Files)
      for (StringRef Name : Members[Index].Library)
        if (!Parsed.contains(Name) && ++Readers[Name] > Most) {
          Best = Name;
          ++Most;
        }
    return Best;
  }

  ForkTree share(const std::vector<size_t> &Files, Names Parsed) const {
    const Member &First = Members[Files.front()];
    ForkTree Tree{
        {First.Leading.Directory, {}, {}, /*AreAhead=*/true}, Files, {}};
    for (StringRef Name : First.Library)
      if (all_of(Files,
                 [&](size_t Index) {
                   return Members[Index].Library.contains(Name);
                 }) &&
          Parsed.insert(Name).second)
        Tree.Shared.Headers.push_back(("<" + Name + ">").str());
    Tree.Branches = divide(Files, Parsed);
    return Tree;
  }

  ArrayRef<Member> Members;
};

} // namespace

static Member memberFor(const Source &File, LibraryHeaders &Library,
                        bool IsAlone) {
  LeadingIncludes Leading = scanLeadingIncludes(Library.textOf(File.Path));
  bool IsLocal = any_of(Leading.Headers, [&](StringRef Header) {
    return !findBeside(File.Path, Header).empty();
  });
  return {&File,
          {sys::path::parent_path(File.Path).str(), std::move(Leading.Headers)},
          std::move(Leading.Macros),
          IsLocal,
          IsAlone ? SetVector<StringRef>() : Library.readBy(File.Path)};
}

/// Files that share most come out next to each other.
static void appendLeaves(const ForkTree &Tree, ArrayRef<Member> Members,
                         std::vector<Member> &Out) {
  for (const ForkTree &Branch : Tree.Branches)
    appendLeaves(Branch, Members, Out);
  if (Tree.Branches.empty())
    for (size_t Index : Tree.Files)
      Out.push_back(Members[Index]);
}

static ForkGroup groupOf(ArrayRef<Member> Members) {
  // The members are from one tree, so they form one again.
  ForkGroup Group{{}, Members.front().Macros, Planner(Members).plan().front()};
  for (const Member &M : Members)
    Group.Files.push_back(M.File);
  // A file with a finding would be parsed twice, and nothing would be saved.
  if (Members.size() == 1 && !Group.Macros.empty())
    Group.Tree.Shared = {};
  return Group;
}

static void appendGroups(ArrayRef<Member> Members, size_t Limit,
                         std::vector<ForkGroup> &Groups) {
  for (const ForkTree &Tree : Planner(Members).plan()) {
    std::vector<Member> Ordered;
    appendLeaves(Tree, Members, Ordered);
    size_t Size = divideCeil(Ordered.size(), divideCeil(Ordered.size(), Limit));
    for (size_t First = 0; First < Ordered.size(); First += Size)
      Groups.push_back(
          groupOf(ArrayRef(Ordered).drop_front(First).take_front(Size)));
  }
}

std::vector<ForkGroup> formGroups(ArrayRef<const Source *> Sources,
                                  size_t Limit, const CheckSettings &Settings) {
  std::map<decltype(Source().Command.key()), std::vector<const Source *>> Alike;
  for (const Source *S : Sources)
    Alike[S->Command.key()].push_back(S);

  std::vector<ForkGroup> Groups;
  for (const auto &Files : make_second_range(Alike)) {
    LibraryHeaders Library(Files.front()->Command, Settings.View);
    std::map<std::vector<std::string>, std::vector<Member>> ByMacros;
    for (const Source *File : Files) {
      Member Next = memberFor(*File, Library, Files.size() == 1);
      ByMacros[Next.Macros].push_back(std::move(Next));
    }
    for (ArrayRef<Member> Members : make_second_range(ByMacros))
      appendGroups(Members, std::min(Limit, MaxGroupSize), Groups);
  }
  sort(Groups, [](const ForkGroup &A, const ForkGroup &B) {
    return std::pair(B.Files.size(), A.Files.front()) <
           std::pair(A.Files.size(), B.Files.front());
  });
  return Groups;
}

} // namespace tilelint
