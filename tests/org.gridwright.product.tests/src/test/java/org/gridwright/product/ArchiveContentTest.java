package org.gridwright.product;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Checks the content of the product archives without running them on their target platforms. */
class ArchiveContentTest {
  @TempDir Path directory;

  @ParameterizedTest
  @CsvSource({
    "linux-aarch64, ., gridwright, gtk.linux.aarch64",
    "windows-x86_64, ., gridwright.cmd, win32.win32.x86_64",
    "windows-x86_64, ., gridwright-window.exe, win32.win32.x86_64",
    "macos-x86_64, Contents/Eclipse, ../MacOS/gridwright, cocoa.macosx.x86_64",
    "macos-aarch64, Contents/Eclipse, ../Info.plist, cocoa.macosx.aarch64"
  })
  void containsLauncherAndPlatformSwtFragment(
      String platform, String productPath, String launcher, String swtPlatform) throws Exception {
    Path product = Archives.extractArchive(platform, directory).resolve(productPath);
    assertTrue(Files.exists(product.resolve(launcher)));
    Path fragment =
        Archives.findSingleMatch(product.resolve("plugins"), "org.eclipse.swt.{gtk,win32,cocoa}.*");
    assertTrue(fragment.toString().contains(swtPlatform), fragment.toString());
    Path bundles =
        product.resolve("configuration/org.eclipse.equinox.simpleconfigurator/bundles.info");
    assertTrue(Files.readString(bundles).contains(",plugins/" + fragment.getFileName()));
  }

  @Test
  void listsLicenseOfEveryLibrary() throws Exception {
    Path product = Archives.extractArchive("linux-x86_64", directory);
    List<String> listedPrefixes = new ArrayList<>(List.of("org.gridwright."));
    for (String line : Files.readAllLines(product.resolve("licenses/README.txt"))) {
      if (line.matches("\\S+\\* .*")) {
        listedPrefixes.add(line.substring(0, line.indexOf('*')));
      }
    }
    assertEquals(
        List.of(),
        Archives.listFilesRecursively(product.resolve("plugins")).stream()
            .map(jar -> jar.getFileName().toString())
            .filter(jar -> listedPrefixes.stream().noneMatch(jar::startsWith))
            .toList());
  }

  @Test
  void manualContainsGuideAndNoBrokenLinks() throws Exception {
    Path docs = Archives.extractArchive("linux-x86_64", directory).resolve("docs");
    assertTrue(Files.exists(docs.resolve("guide.html")));
    assertTrue(Files.exists(docs.resolve("guide.md")));
    List<String> brokenLinks = new ArrayList<>();
    for (Path page : Archives.listFilesRecursively(docs)) {
      if (page.toString().endsWith(".html")) {
        Matcher link =
            Pattern.compile("(?:href|src)=\"([^\":#]+)[\"#]").matcher(Files.readString(page));
        while (link.find()) {
          if (!Files.exists(page.resolveSibling(link.group(1)))) {
            brokenLinks.add(page.getFileName() + ": " + link.group(1));
          }
        }
      }
    }
    assertEquals(List.of(), brokenLinks);
  }

  @Test
  void classCachesOfDebianPackageRecordTheInstalledPath() throws Exception {
    Path dist = Path.of(System.getProperty("gridwright.dist"));
    Optional<Path> debianPackage =
        Archives.listFilesRecursively(dist).stream()
            .filter(file -> file.toString().endsWith(".deb"))
            .findAny();
    assumeTrue(debianPackage.isPresent(), "No Debian package was built");
    assertEquals(
        0,
        new ProcessBuilder("dpkg-deb", "-x", debianPackage.get().toString(), directory.toString())
            .start()
            .waitFor());
    Path cache = directory.resolve("opt/gridwright/lib/app/cache");
    assumeTrue(Files.exists(cache), "The package has no class caches");
    for (String name : List.of("commands.jsa", "exports.jsa", "window.aot")) {
      String content = Files.readString(cache.resolve(name), StandardCharsets.ISO_8859_1);
      assertTrue(
          content.contains("/opt/gridwright/lib/app/plugins/org.gridwright.launcher_"), name);
    }
  }
}
