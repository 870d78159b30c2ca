import Foundation
import HostSystem
import TestSupport
import Testing

struct RepeatabilityTests {
    static let restless = """
        struct Item: Identifiable { var id = UUID(); let made: Date = .now }
        struct Restless: View {
            @State var note = "waiting"
            var body: some View {
                VStack {
                    ForEach([Item(), Item()]) { Text($0.id.uuidString + " \\(Int.random(in: 0...999_999))") }
                    Text(verbatim: "\\(Array(1...9).shuffled()) \\(Set("abcdefg")) \\(Bool.random()) \\((1...999).randomElement() ?? 0)")
                    Text(verbatim: "\\(arc4random()) \\(arc4random_uniform(999)) \\(Double.random(in: 0...1)) \\(CGFloat.random(in: 0..<1)) \\(1234.5.formatted()) \\(UUID.init())")
                    Text(Date(timeIntervalSinceNow: -90), style: .relative)
                    Text(Item().made.formatted())
                    Text(Date().ISO8601Format())
                    Text(note)
                }
                .task { try? await Task.sleep(nanoseconds: 1); note = "slept" }
                .onAppear { DispatchQueue.main.asyncAfter(deadline: .now() + 0.001) { note = "later" } }
            }
        }
        """

    @Test func theSameInputGivesTheSameBytes() throws {
        let first = try Sandbox(["A.swift": Self.restless, "B.swift": "Text(\"\\(Int.random(in: 0...999))\")"])
        let second = try Sandbox(["deep/A.swift": Self.restless, "deep/B.swift": first.text("B.swift")])
        try first.require(Sandbox.executable, "render", "A.swift", "B.swift", "-f", "svg,png,pdf,json", "-j", "1")
        let elsewhere = ["TZ": "Asia/Tokyo", "LC_ALL": "de_DE.UTF-8", "LANG": "de_DE.UTF-8"]
        try second.layoutfig(
            "render", "deep/B.swift", "deep/A.swift", "-f", "svg,png,pdf,json", "-j", "4", "--no-cache",
            environment: elsewhere)
        #expect(first.files().count == 8)
        for file in first.files() {
            #expect(try first.data("Output/" + file) == second.data("Output/" + file), "\(file)")
        }
        let texts = try first.figure("A").texts
        #expect(texts[0].prefix(36) != texts[1].prefix(36) && texts.suffix(2) == ["2024-06-10T09:41:00Z", "waiting"])

        try first.layoutfig("render", "A.swift", "-f", "json", environment: ["SOURCE_DATE_EPOCH": "86400"])
        #expect(try first.figure("A").texts.contains("1970-01-02T00:00:00Z"))
        #expect(try first.layoutfig("render", "A.swift", environment: ["SOURCE_DATE_EPOCH": "soon"]).status == 2)
    }

    @Test func everyWayOfReadingTheClockAgrees() throws {
        let source = """
            let (then, calendar) = (Date(timeIntervalSince1970: 1_718_012_400), Calendar.current)
            let days = [calendar.isDateInToday(then), calendar.isDateInTomorrow(then + 86_400), calendar.isDateInYesterday(then - 86_400)]
            let seconds = [then.timeIntervalSinceNow, Date.timeIntervalSinceReferenceDate, Date(timeIntervalSinceNow: 5).timeIntervalSince(.init())]
            Text(verbatim: "\\(days) \\(seconds) \\(arc4random_uniform(1))")
            """
        #expect(try figure(of: source).texts == ["[true, true, true] [-60.0, 739705260.0, 5.0] 0"])
        #expect(
            try figure(of: "Text(Date.now - 7200, format: .relative(presentation: .numeric))").texts == ["2 hours ago"])
    }

    @Test func theCacheIsPrivateBoundedSharedAndMendsItself() throws {
        let folder = try Sandbox(["A.swift": "Text(\"a\")", "B.swift": "Text(\"b\")"])
        let command = [Sandbox.executable, "render", "A.swift", "--cache-dir", "cache"]
        let streams = try [Sandbox(["in": ""]), Sandbox(["in": ""])]
        #expect(try streams.map { try folder.start(command, streams: $0) }.map { $0.wait() } == [0, 0])
        #expect(try folder.require("stat", "-c", "%a", "cache").output == "700\n")
        let stamp = Files.stamp(of: folder.path.appendingPath("Output/A.svg"))

        for file in folder.files(in: "cache") {
            try folder.write(folder.data("cache/" + file).prefix(300), to: "cache/" + file)
        }
        #expect(try folder.run(command).errors == "1 figure\n")
        #expect(Files.stamp(of: folder.path.appendingPath("Output/A.svg")) == stamp)

        let old = folder.files(in: "cache/entries")
        try folder.require("sh", "-c", "touch -d yesterday cache/entries/*")
        try folder.require(Sandbox.executable, "render", "B.swift", "--cache-dir", "cache", "--cache-size", "0")
        #expect(old.count == 3 && Set(old).isDisjoint(with: folder.files(in: "cache/entries")))
    }

    @Test func whatASceneReadsIsNeverStale() throws {
        let folder = try Sandbox([
            "A.swift": "Image(\"photo\")",
            "B.swift": "Text((try? String(contentsOfFile: \"words\", encoding: .utf8)) ?? \"\")",
        ])
        for side in [10.0, 20] {
            try folder.layoutfig(
                "render", "-", "-o", "photo.png", "--size", "\(side)x\(side)", "--scale", "1", input: "Color.red")
            try folder.write("\(side)", to: "words")
            try folder.require(Sandbox.executable, "render", ".", "-f", "json", "--margin", "0")
            #expect(try folder.figure("A").size == [side, side] && folder.figure("B").texts == ["\(side)"])
        }
    }

    @Test func filesAsPeopleSaveThemGiveTheSameFigure() throws {
        let clean = "// layoutfig: --margin 3\nVStack {\n    Text(\"\"\"\n    a\n    b\n    \"\"\")\n}\n"
        let folder = try Sandbox([
            "clean/A.swift": clean, "bom/A.swift": "\u{FEFF}" + clean,
            "crlf/A.swift": clean.replacing("\n", with: "\r\n"), "open é/A.swift": String(clean.dropLast()),
            "pasted/A.swift": clean.replacing(" ", with: "\u{A0}"),
        ])
        try folder.write(try #require(clean.data(using: .utf16)), to: "wide/A.swift")
        try folder.require(Sandbox.executable, "render", ".")
        #expect(try folder.files().count == 6 && Set(folder.files().map { try folder.data("Output/" + $0) }).count == 1)
    }

    @Test(arguments: [
        ("Text(“Hello”)", "1:6: error: curly quotes"),
        ("VStack {\n    ...\n}", "2:5: error: '...' stands for code that was left out"),
        ("Text(\"a\").frame(…)", "1:17: error: '…' stands for"),
        ("let all = [...]\nText(\"...\")", "1:12: error: '...' stands for"),
    ])
    func aPastingSlipIsNamed(source: String, message: String) throws {
        #expect(try Sandbox().layoutfig("render", "-", input: source).errors.hasPrefix("<stdin>:" + message))
    }
}
