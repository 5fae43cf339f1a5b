# Every build of the tests compiles the target, so that it keeps up with the library.
fuzz_nyan = static_library('fuzz_nyan', 'nyan.c', dependencies: nyan_dep)

if get_option('fuzz')
  executable('fuzz_nyan', link_whole: fuzz_nyan, link_args: '-fsanitize=fuzzer', dependencies: nyan_dep)
endif
