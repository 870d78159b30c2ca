import Foundation
import HostSystem
import TestSupport
import Testing

struct SupportTableTests {
    @Test func thePageIsCurrent() throws {
        let path = projectFolder.appendingPath("docs/support.md")
        let page = Data(try SupportTable(sources: projectFolder.appendingPath("Sources")).page.utf8)
        if ProcessInfo.processInfo.environment["RECORD_REFERENCES"] != nil { try Files.write(page, to: path) }
        #expect(try Files.read(path) == page, "run `make references`")
    }
}
