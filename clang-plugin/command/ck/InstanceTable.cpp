// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "command/ck/InstanceTable.h"
#include "ck/text/Derived.h"
#include "ck/text/ValueText.h"
#include "llvm/Support/Format.h"

using namespace llvm;

namespace tilelint::ck {

namespace {
class Table {
public:
  explicit Table(const Selected &Choice)
      : Choice(Choice), Set(Choice.Set), Build(Choice.Build) {
    for (Param P : Set.params())
      Width = std::max<unsigned>(Width, Set.info().nameOf(P).size());
  }

  void print() const {
    outs() << Choice.Where << ": " << Set.info().Name << "\n";
    for (const Slot *Each : Set.info().Parameters.slots())
      if (Build.CK.Oldest.contains(Each->Since) ||
          !Set[Each->Holds].isOmitted())
        printArgument(Each->Holds);

    outs() << "In CK " << nameReleases(Build.CK)
           << (Choice.IsReleaseChosen ? ", as the option says:\n"
                                      : ", as its headers show:\n");
    for (const DerivedValue &Each : releaseTraits(Set, Build.CK))
      row(Each.Name, Each.Shown);

    for (Platform Env : platformsOf(Set, Build))
      printDerived(Env);
    if (std::string Missing =
            describeMissingKernels(Set, Build, Choice.IsListed);
        !Missing.empty())
      outs() << Missing << "\n";
  }

private:
  void row(StringRef Name, const Twine &Shown) const {
    outs() << "  " << left_justify(Name, Width) << "  " << Shown << "\n";
  }

  void printArgument(Param P) const {
    if (Set[P].isOmitted())
      row(Set.info().nameOf(P), display(P, defaultOf(Set, P)) + " (default)");
    else
      row(Set.info().nameOf(P), Set[P].isKnown()
                                    ? display(P, Set[P])
                                    : "depends on a template parameter");
  }

  void printDerived(Platform Env) const {
    outs() << "On " << infoOf(Env.GPU).Name << ", with CK "
           << nameReleases(Env.CK) << ":\n";
    for (const DerivedValue &Each : derivedValues(Set, Env))
      row(Each.Name, Each.Shown);
  }

  const Selected &Choice;
  const Instance &Set;
  const Setting &Build;
  unsigned Width = 0;
};
} // namespace

void printTable(const Selected &Choice) { Table(Choice).print(); }

} // namespace tilelint::ck
