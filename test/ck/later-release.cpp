// Later releases insert and append parameters. Arguments are bound by name.
// RUN: sed -e 's/BlockGemmPipelineVersion BlkGemmPipelineVer = BlockGemmPipelineVersion::v1,/& bool UseThreadTileTransfer = true,/' \
// RUN:     -e 's/index_t BlockSize,/index_t Inserted, &/' -e 's/bool DirectLoad = false/&, index_t NumGroupsToMerge = 1, class Appended = void/' \
// RUN:     %inputs/ck.hpp > %t.hpp
// RUN: %verify -DCK_2026 -Xclang -verify-ignore-unexpected=note -include %t.hpp %s

using namespace ck;
using namespace ck::tensor_layout::convolution;
using namespace ck::tensor_operation::device;
using Pass = tensor_operation::element_wise::PassThrough;

#define FRONT 2, NHWGC, GKYXC, Tuple<>, NHWGK, half_t, half_t, float, half_t, Tuple<>, half_t, Pass, Pass, Pass, \
              ConvolutionForwardSpecialization::Default, GemmSpecialization::MNKPadding, /*Inserted=*/-5
#define COPY Sequence<4, 64, 1>, Sequence<1, 0, 2>, Sequence<1, 0, 2>, 2, 8, 8, 1
#define BACK COPY, COPY, 1, 1, Sequence<1, 32, 1, 8>, 8, BlockGemmPipelineScheduler::Intrawave, BlockGemmPipelineVersion::v1, true, half_t, half_t

using Legal = DeviceGroupedConvFwdMultipleABD_Xdl_CShuffle_V3<FRONT, 256, 128, 128, 32, 8, 8, 32, 32, 2, 2, BACK, false, 8>;
using Depth = DeviceGroupedConvFwdMultipleABD_Xdl_CShuffle_V3<FRONT, 256, 128, 128, 36, 8, 8, 32, 32, 2, 2, BACK>; // expected-warning {{KPerBlock is 36}}
using Groups = DeviceGroupedConvFwdMultipleABD_Xdl_CShuffle_V3<FRONT, 256, 128, 128, 32, 8, 8, 32, 32, 2, 2, BACK, false, 3>; // expected-warning {{NumGroupsToMerge is 3}}
