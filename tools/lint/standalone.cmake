# A cuda-lint that needs no Clang on the machine, and finds its files from its own place.

# Clang's own targets would lead to the shared LLVM. Of that, lint needs only a small part.
file(GLOB archives "${LLVM_LIBRARY_DIR}/libclang[A-Z]*.a" "${LLVM_LIBRARY_DIR}/libLLVM*.a")
list(JOIN archives "," archives)
target_link_libraries(cuda-lint PRIVATE "$<LINK_GROUP:RESCAN,${archives}>"
  "${LLVM_LIBRARY_DIR}/libz.so.1" "${LLVM_LIBRARY_DIR}/libzstd.so.1" ${CMAKE_DL_LIBS})
# The old kind of search path also holds for the libraries' own libraries.
target_link_options(cuda-lint PRIVATE LINKER:--gc-sections,--strip-all,--disable-new-dtags)
set_target_properties(cuda-lint PROPERTIES INSTALL_RPATH "$ORIGIN/../lib/cuda-lint;$ORIGIN/../lib")

install(TARGETS cuda-lint DESTINATION bin COMPONENT lint)
foreach(folder source IN ZIP_LISTS header_folders header_sources)
  install(DIRECTORY "${source}/" DESTINATION ${headers}/${folder} COMPONENT lint
    PATTERN "netfilter*" EXCLUDE) # Some of those names differ only in case.
endforeach()

foreach(package IN ITEMS clangdev llvmdev libz3 libzlib zstd libgcc libstdcxx "sysroot_*" "kernel-headers_*")
  file(GLOB record "${LLVM_INSTALL_PREFIX}/conda-meta/${package}-[0-9]*.json")
  file(READ "${record}" record)
  string(JSON name GET "${record}" name)
  string(JSON licence GET "${record}" license)
  string(JSON release GET "${record}" version)
  string(APPEND notice "${name} ${release}: ${licence}\n")
  string(JSON unpacked GET "${record}" extracted_package_dir)
  install(DIRECTORY "${unpacked}/info/licenses/" DESTINATION ${headers}/licences/${name} COMPONENT lint OPTIONAL)
endforeach()
file(WRITE "${PROJECT_BINARY_DIR}/NOTICE" "cuda-lint is made with these packages of conda-forge:\n${notice}")
install(DIRECTORY "${LLVM_INSTALL_PREFIX}/share/licenses/" DESTINATION ${headers}/licences COMPONENT lint OPTIONAL)
install(FILES "${PROJECT_BINARY_DIR}/NOTICE" DESTINATION ${headers}/licences COMPONENT lint)

# The conda package depends on these instead.
file(GLOB libraries RELATIVE "${LLVM_LIBRARY_DIR}" "${LLVM_LIBRARY_DIR}/libz3.so.*")
list(GET libraries 0 z3)
foreach(library IN ITEMS ${z3} libz.so.1 libzstd.so.1 libstdc++.so.6 libgcc_s.so.1)
  add_custom_command(TARGET cuda-lint POST_BUILD VERBATIM
    COMMAND "${CMAKE_STRIP}" "${LLVM_LIBRARY_DIR}/${library}" -o "${PROJECT_BINARY_DIR}/${library}.stripped")
  install(FILES "${PROJECT_BINARY_DIR}/${library}.stripped" RENAME ${library} DESTINATION lib/cuda-lint
    COMPONENT libraries)
endforeach()

set(CPACK_GENERATOR TXZ)
set(CPACK_THREADS 0)
set(CPACK_PACKAGE_FILE_NAME cuda-lint-${PROJECT_VERSION}-linux-${CMAKE_SYSTEM_PROCESSOR})
include("${root}/cmake/package.cmake")
