// RUN: clang++ -std=c++17 -fsyntax-only -Wall -Wextra -Werror -DTILELINT_SHOW_WARNINGS -I%inputs -I%root/lib %s
// RUN: clang++ -std=c++23 -fsyntax-only -I%inputs -I%root/lib -include tilelint/validation.hpp %s
// RUN: %if gxx %{ g++ -std=c++17 -fsyntax-only -Wall -Wextra -Werror -DTILELINT_SHOW_WARNINGS -I%inputs -I%root/lib %s %}

#define CK_2026
#define CK_ASSERTS
#include "ck-rows.hpp"
#include <string_view>
#include <tilelint/validation.hpp>
#include <tuple>

using namespace ck::validation;
template <class Op> using Validator = TemplateParameterValidator<Op>;

using Good = Xdl<FRONT, 256, AFTER_BLOCK>;
// The stand-in asserts if this is instantiated.
using Bad = Xdl<FRONT, 192, AFTER_BLOCK>;

static_assert(Validator<Good>::IsValid() && Validator<const Good &>::Require());
static_assert(std::string_view(Validator<Good>::GetErrorMessage()) == "Valid");
static_assert(!Validator<Bad>::IsValid());
constexpr std::string_view Message = Validator<Bad>::GetErrorMessage();
static_assert(Message.find("BlockSize is 192, but") == 0);
static_assert(Message.substr(Message.rfind('[')) == "[tilelint-ck-block-size]");

// The compiler names an explicit instantiation as it was written.
constexpr int Threads = 256;
template struct ck::tensor_operation::device::XdlV3<V3_FRONT, Threads, AFTER_BLOCK>;
static_assert(Validator<XdlV3<V3_FRONT, 256, AFTER_BLOCK>>::IsValid());

// Every template.
#define WMMA_TILE 128, 64, 64, 32, 8
#define WMMA_REST 16, 16, 2, 2, WMMA_BACK
#define DL_COPY S<8, 1, 1, 2>, S<2, 1, 128, 1>, S<1, 2, 0, 3>, S<1, 2, 0, 3>, S<4, 1, 1, 2>, S<1, 2, 0, 3>, S<1, 1, 1, 2>
#define DL_REST 128, 128, 16, 2, 4, 4, 1, S<8, 2>, S<8, 2>, DL_COPY, DL_COPY, S<0, 1, 2, 3, 4, 5>, 5, 4
template <int N> using Large = DeviceGroupedConvFwdMultipleD_Xdl_CShuffle_Large_Tensor<FRONT, N, AFTER_BLOCK>;
template <int N> using V3 = XdlV3<V3_FRONT, N, AFTER_BLOCK>;
template <int N>
using Reduce = DeviceGroupedConvFwdMultipleDMultipleR_Xdl_CShuffle<
    2, NHWGC, GKYXC, NHWGK, GNHW, TYPES, float, ck::Tuple<float>, Pass, Pass, Pass, ck::Tuple<Pass>, ck::Tuple<Pass>,
    ck::Tuple<Pass>, None,
    Spec::Default, GemmSpecialization::MNKPadding, 1, N, 128, 128, 32, 8, 8, 32, 32, 2, 2,
    S<4, 64, 1>, COPY, S<4, 64, 1>, COPY, 1, 1, S<64, 4>, 4, 1>;
template <int N> using OldWmma = Wmma<FRONT, N, 64, 64, 32, 8, WMMA_REST>;
template <int N> using WmmaV3 = DeviceGroupedConvFwdMultipleABD_Wmma_CShuffle_V3<V3_FRONT, N, 64, 64, 32, 8, 8, WMMA_REST>;
template <int N> using WmmaLarge = DeviceGroupedConvFwdMultipleD_Wmma_CShuffle_V3_Large_Tensor<V3_FRONT, N, 64, 64, 32, 8, WMMA_REST>;
template <int N> using Dl = DeviceGroupedConvFwdDlMultipleD_NHWC_KYXC_NHWK<2, F16, F16, None, F16, float, NHWGC, GKYXC, None, NHWGK, OPERATIONS, N, DL_REST>;
template <int N> using DlPlain = DeviceGroupedConvFwdDl_NHWC_KYXC_NHWK<2, F16, F16, F16, float, NHWGC, GKYXC, NHWGK, OPERATIONS, N, DL_REST>;

template <template <int> class Op, int N>
constexpr bool Takes = Validator<Op<N>>::IsValid() && !Validator<Op<N - 32>>::IsValid();
static_assert(Takes<Large, 256> && Takes<V3, 256> && Takes<Reduce, 256>);
static_assert(Takes<OldWmma, 128> && Takes<WmmaV3, 128> && Takes<WmmaLarge, 128>);
static_assert(Takes<Dl, 256> && Takes<DlPlain, 256>);

static_assert(is_xdl_based<Bad>::value && is_xdl_based_v<Reduce<1>> && is_xdl_based_v<V3<1>>);
static_assert(is_wmma_based<WmmaLarge<1>>::value && is_dl_based<DlPlain<1>>::value);
static_assert(!is_xdl_based_v<OldWmma<1>> && !is_wmma_based_v<Good> && !is_dl_based_v<Good>);
static_assert(!is_xdl_based_v<int> && !is_dl_based_v<DeviceGroupedConvFwd<2, NHWGC>>);

// The other names of CK's validation guide.
using Guide = DeviceOpTemplateValidator<Bad>;
static_assert(DeviceOpTemplateValidator<Good>::IsValid() && !Guide::IsValid());
static_assert(std::string_view(Guide::GetErrorMessage()) == Message);
static_assert(!Guide::ValidateXDL() && Guide::ValidateWMMA() && Guide::ValidateDL() && Guide::ValidateXDL<Good>());
static_assert(!Validator<OldWmma<96>>::ValidateWMMA() && Validator<OldWmma<96>>::ValidateXDL());
static_assert(!Validator<Dl<224>>::ValidateDL() && Validator<Dl<256>>::ValidateDL());
static_assert(Guide::BlockSize == 192 && Guide::MPerBlock == 128 && Guide::KPerBlock == 32 && Guide::MPerXDL == 32);
static_assert(Guide::NumGroupsToMerge == 1 && Guide::K0PerBlock == 0 && Validator<Dl<256>>::K0PerBlock == 16);

// A revision and a target for one use.
static_assert(TemplateParameterValidator<OldWmma<128>, 2026, Target("gfx1100")>::IsValid());
static_assert(!TemplateParameterValidator<OldWmma<128>, 2026, Target("gfx90a")>::IsValid());
static_assert(TemplateParameterValidator<OldWmma<128>, 2026, Target("gfx90a, gfx1100")>::IsValid());
static_assert(TemplateParameterValidator<Good, 2026, Target("gfx950:xnack-")>::IsValid());
static_assert(!TemplateParameterValidator<Good, 2024, Target("gfx950")>::IsValid());

// A type of the user's own is unknown, even under one of CK's names, and is not
// instantiated either.
namespace own {
struct NDHWGC;
template <class T> struct Operation { static_assert(sizeof(T) == 0); };
} // namespace own
static_assert(!Validator<Xdl<FRONT_WITH(NDHWGC), 256, AFTER_BLOCK>>::IsValid());
static_assert(Validator<Xdl<FRONT_WITH(own::NDHWGC), 256, AFTER_BLOCK>>::IsValid());
static_assert(Validator<Xdl<LAYOUTS, TYPES, Pass, Pass, own::Operation<int>, Spec::Default,
                            GemmSpecialization::Default, 1, 256, AFTER_BLOCK>>::IsValid());

// The filter.
static_assert(std::is_same_v<ValidInstances<std::tuple<Bad, Good, Bad, V3<256>, Good>>, std::tuple<Good, V3<256>, Good>>);
static_assert(std::is_same_v<ValidInstances<std::tuple<Bad>>, std::tuple<>>);
static_assert(std::is_same_v<ValidInstances<std::tuple<>>, std::tuple<>>);
static_assert(std::is_same_v<ValidInstances<List<Bad, decltype(nullptr)>>, List<decltype(nullptr)>>);
static_assert(std::is_same_v<ValidInstances<List<Good, OldWmma<128>>, 2026, Target("gfx942")>, List<Good>>);

template <std::size_t... Is>
List<std::conditional_t<Is == 700, Good, Bad>...> longList(std::index_sequence<Is...>);
static_assert(std::is_same_v<ValidInstances<decltype(longList(std::make_index_sequence<1100>()))>, List<Good>>);
