# `cmake --install` and CPack. The lessons are sources only: they build with their user's toolchain.
# tools/lint adds its program to the same package.
cmake_path(GET CMAKE_CURRENT_LIST_DIR PARENT_PATH top)
file(GLOB package_folders RELATIVE "${top}" "${top}/[0-9][0-9]_*/lesson.json")
list(TRANSFORM package_folders REPLACE "/lesson.json$" "")
list(APPEND package_folders .github benchmarks cmake docs editors packaging scripts site starter tests tools)
set(package_files CHANGELOG.md CMakeLists.txt CONTRIBUTING.md LICENSE README.md action.yml environment.yml)
list(TRANSFORM package_folders PREPEND "${top}/")
list(TRANSFORM package_files PREPEND "${top}/")

# Leaves out the install rules of lessons, such as lesson 11's library. They are added after these.
install(CODE "set(CMAKE_INSTALL_LOCAL_ONLY ON)" COMPONENT lessons)
install(PROGRAMS "${top}/lessons" DESTINATION bin RENAME cuda-lessons COMPONENT lessons)
install(FILES ${package_files} DESTINATION share/cuda-lessons COMPONENT lessons)
install(DIRECTORY ${package_folders} DESTINATION share/cuda-lessons COMPONENT lessons USE_SOURCE_PERMISSIONS
  REGEX "/([0-9][0-9]_[a-z_]+|benchmarks|starter|tools)/build[^/.]*$|/vscode/node_modules$|[.]vsix$" EXCLUDE)

set(CMAKE_SKIP_INSTALL_ALL_DEPENDENCY ON)
if(NOT LINT_STANDALONE)
  set(CPACK_GENERATOR TGZ)
  set(CPACK_PACKAGE_FILE_NAME cuda-lessons-${PROJECT_VERSION})
  set(CPACK_INSTALL_CMAKE_PROJECTS "${PROJECT_BINARY_DIR};${PROJECT_NAME};lessons;/")
endif()
include(CPack)
