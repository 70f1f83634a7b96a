// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
///
/// \file
/// `tilelint templates`: which of CK's templates have rules.

#include "ck/Templates.h"
#include "ck/repair/Typical.h"
#include "ck/text/ValueText.h"
#include "command/Subcommand.h"
#include "command/cktile/Commands.h"
#include "llvm/Support/Format.h"

using namespace llvm;

namespace tilelint::ck {

static Expected<ExitStatus> runTemplates();
static Subcommand
    Templates("templates",
              "List the CK templates that have rules, or show one's parameters",
              runTemplates);

static cl::opt<std::string> Wanted(cl::Positional, cl::desc("[NAME]"),
                                   cl::sub(Templates),
                                   cl::cat(optionCategory()));

static void listTemplates() {
  for (Family Kin : EnumSet<Family>::all()) {
    outs() << (Kin == Family{} ? "" : "\n") << "The " << nameOf(Kin) << "s:\n";
    for (const TemplateInfo *Info : allTemplates()) {
      if (familyOf(*Info) != Kin || templateNamed(Info->Name) != Info)
        continue;
      Release CK = ReleaseRange(DefaultRelease).with(Info->Since).Newest;
      outs() << "  " << Info->Name << " ("
             << formatText("{}", targetsRunning(*Info, CK)).view() << ")\n";
    }
  }
}

static Expected<ExitStatus> runTemplates() {
  if (Wanted.empty()) {
    listTemplates();
    cktile::listKernels();
    return ExitStatus::Clean;
  }
  if (cktile::isKernel(Wanted)) {
    cktile::printTypical(Wanted);
    return ExitStatus::Clean;
  }
  SmallVector<const TemplateInfo *, 2> Named = templatesNamed(Wanted);
  if (Named.empty())
    return unknownTemplate(Wanted);
  for (const TemplateInfo *Info : Named)
    if (Info == Named.front() || !Info->has(Trait::Retired))
      outs() << (Info == Named.front() ? "" : "\n") << spell(typicalSet(*Info))
             << "\n";
  return ExitStatus::Clean;
}

} // namespace tilelint::ck
