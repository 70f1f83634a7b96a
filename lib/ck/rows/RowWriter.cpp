// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "ck/rows/RowWriter.h"
#include "ck/rows/Row.h"
#include "ck/text/Derived.h"
#include "ck/text/ValueText.h"
#include "core/JSONText.h"

using namespace llvm;
using namespace tilelint::ck;

namespace tilelint::rows {

json::Value argumentJSON(const Instance &Set, Param P) {
  const ck::Value &V = Set[P];
  Kind K = Set.info().declaredKind(P);
  if (!V.isKnown() || (isEnumeration(K) && V[0] == 0))
    return UnknownArgument;
  if (K == Kind::Flag)
    return V[0] != 0;
  if (isNumeric(K))
    return V[0];
  if (isSequence(K))
    return json::Array(V);
  std::string Text = spell(Set.info(), P, V);
  for (size_t At = Text.find(UnknownType); At != std::string::npos;
       At = Text.find(UnknownType))
    Text.replace(At, UnknownType.size(), "own::Type");
  return Text;
}

void writeDerived(json::OStream &Out, const Instance &Set,
                  const Setting &Build) {
  Out.attributeArray("derived", [&] {
    for (Platform Env : platformsOf(Set, Build))
      Out.value(derivedNumbers(Set, Env));
  });
}

void writeRow(raw_ostream &OS, StringRef Id, const Instance &Set,
              const Setting &Build) {
  const TemplateInfo &Info = Set.info();
  json::OStream Out(OS);
  Out.object([&] {
    Out.attribute("row_format", 1);
    Out.attribute("id", jsonText(Id));
    Out.attribute("template", StringRef(Info.Name));
    Out.attribute("ck",
                  StringRef(revisionOf(Build.releasesWith(Info).Newest).Name));
    Out.attributeArray("target", [&] {
      for (Target T : (Build.Targets | Build.WholeList) - OtherTargets)
        Out.value(StringRef(infoOf(T).processor()));
    });
    Out.attributeObject("args", [&] {
      for (Param P : paramsInOrder(Info, Release::all()))
        if (!Set[P].isOmitted())
          Out.attribute(Info.nameOf(P), argumentJSON(Set, P));
    });
    writeDerived(Out, Set, Build);
  });
  OS << '\n';
}

} // namespace tilelint::rows
