"""Vietnamese for every template that a student can meet."""

from judge.language.vi_classroom import CLASSROOM

VIETNAMESE: dict[str, str] = {
    **CLASSROOM,
    # The command's help
    "Grade machine-learning-from-scratch exercises.": (
        "Chấm các bài tập tự cài đặt thuật toán học máy."
    ),
    "Usage: ": "Cách dùng: ",
    "Options": "Tùy chọn",
    "Commands": "Các lệnh",
    "Show the version.": "Xem phiên bản.",
    "Show this help.": "Xem hướng dẫn này.",
    "Grade one submission: a file, a notebook, a folder or a zip.": (
        "Chấm một bài làm: tệp Python, notebook, thư mục hoặc tệp zip."
    ),
    "A bundled problem's name, a problem folder or a bundle.": (
        "Tên một bài tập có sẵn, thư mục bài tập hoặc gói bài tập (.zip)."
    ),
    "Run only the cases whose name holds TEXT.": "Chỉ chạy những trường hợp có tên chứa TEXT.",
    "Print the case as a plain Python script.": (
        "In trường hợp đó thành một chương trình Python để bạn tự gỡ lỗi."
    ),
    "Check again on every save.": "Chấm lại mỗi lần bạn lưu tệp.",
    "Print the result as JSON.": "In kết quả dưới dạng JSON.",
    "Print the result in this format.": "In kết quả theo định dạng này.",
    "The language of the report. The default follows your locale.": (
        "Ngôn ngữ của báo cáo. Mặc định theo ngôn ngữ của máy bạn."
    ),
    "The sandbox to use. The default is the strongest that works.": (
        "Mức cách ly khi chạy bài. Mặc định là mức cao nhất mà máy hỗ trợ."
    ),
    "Show a result that was stored as JSON.": "Xem lại một kết quả đã lưu dưới dạng JSON.",
    "A newer judge wrote this result. Upgrade scratch-judge.": (
        "Kết quả này do một phiên bản mới hơn tạo ra. Hãy nâng cấp scratch-judge."
    ),
    "This is not a result in JSON: {cause}": "Đây không phải một kết quả dạng JSON: {cause}",
    "The details are in {path}.": "Chi tiết được ghi trong {path}.",
    "Name the bundled problems.": "Liệt kê các bài tập có sẵn.",
    "Write a problem's statement and a starter file here.": (
        "Tạo đề bài và tệp mã khung trong thư mục này."
    ),
    "Say which isolation this machine gives, by trying it.": (
        "Chạy thử để biết máy này hỗ trợ mức cách ly nào."
    ),
    "Write a small problem that already works.": "Tạo một bài tập mẫu nhỏ, dùng được ngay.",
    "Fill the recorded values from the reference.": "Điền các giá trị recorded từ lời giải chuẩn.",
    "Grade a problem's reference and samples.": "Chấm lời giải chuẩn và các bài làm mẫu.",
    "Find the faults that a problem's cases miss.": "Tìm những lỗi mà bộ kiểm thử bỏ sót.",
    "Store fresh hidden cases.": "Sinh và lưu các trường hợp ẩn mới.",
    "Write a problem as a zip.": "Đóng gói bài tập thành tệp zip.",
    # Wrong usage
    "Give one of these commands: {names}.": "Hãy dùng một trong các lệnh sau: {names}.",
    '{cause} See "{command} --help".': '{cause} Gõ "{command} --help" để xem hướng dẫn.',
    "The command cannot be read: {cause}": "Không hiểu được câu lệnh: {cause}",
    "{name} is missing.": "Câu lệnh còn thiếu {name}.",
    "There is no option {name}.": "Không có tùy chọn {name}.",
    "{name} has too few or too many values.": "Tùy chọn {name} đang thiếu hoặc thừa giá trị.",
    "{name} must be one of: {choices}.": "{name} phải là một trong các giá trị: {choices}.",
    "Give only one of --repro, --watch, --json and --format.": (
        "Mỗi lần chỉ dùng được một trong các tùy chọn --repro, --watch, --json và --format."
    ),
    'There is no file or folder "{path}".': 'Không tìm thấy tệp hay thư mục "{path}".',
    'Cannot read "{path}": {cause}.': 'Không đọc được "{path}": {cause}.',
    'Cannot write "{path}": {cause}.': 'Không ghi được "{path}": {cause}.',
    (
        'There is no problem "{name}". '
        "Give a folder that holds problem.yaml, a bundle, or one of: {bundled}."
    ): (
        'Không có bài tập "{name}". Hãy chọn một thư mục chứa problem.yaml, một gói bài tập, '
        "hoặc một trong các bài có sẵn: {bundled}."
    ),
    '"{file}" is not a whole problem bundle. Download it again.': (
        '"{file}" không phải là một gói bài tập đầy đủ. Bạn hãy tải lại.'
    ),
    (
        'No case has "{text}" in its name. '
        "Copy a part of a name from the report, or give a group: {groups}."
    ): (
        'Không có trường hợp nào có tên chứa "{text}". '
        "Hãy chép một phần tên trong báo cáo, hoặc gõ tên một nhóm: {groups}."
    ),
    "Give a path, or your class or function itself, not an instance.": (
        "Hãy truyền vào đường dẫn, hoặc chính lớp hay hàm của bạn, chứ không phải đối tượng tạo "
        "từ lớp."
    ),
    "Its source cannot be found. Save it to a file, and give the path.": (
        "Không tìm thấy mã nguồn của lớp hay hàm này. "
        "Hãy lưu mã vào một tệp rồi truyền đường dẫn của tệp."
    ),
    # start, --watch and --repro
    "Wrote {file}.": "Đã tạo {file}.",
    "{file} is already there, and was left as it is.": "{file} đã có sẵn nên được giữ nguyên.",
    "Define {entries} here.": "Hãy định nghĩa {entries} ở đây.",
    "Write your solution in {file}, then run: {command}": (
        "Hãy viết lời giải vào {file}, rồi chạy: {command}"
    ),
    "Watching {path}. Press Ctrl-C to stop.": "Đang theo dõi {path}. Nhấn Ctrl-C để dừng.",
    "A copy of your solution. Make this script again after you change it.": (
        "Đây là bản sao lời giải của bạn. Sau khi sửa bài, hãy tạo lại tệp này."
    ),
    "One right answer, of several:": "Một trong các đáp án đúng:",
    "Expected, up to rounding:": "Đáp án (cho phép sai số làm tròn):",
    # Verdicts
    "accepted": "đạt",
    "wrong answer": "kết quả sai",
    "time limit exceeded": "chạy quá thời gian",
    "memory limit exceeded": "dùng quá bộ nhớ",
    "too much output": "xuất quá nhiều dữ liệu",
    "runtime error": "lỗi khi chạy",
    "could not be loaded": "không nạp được bài",
    "uses a library that is not allowed": "dùng thư viện không được phép",
    "skipped": "bỏ qua",
    "the judge failed; this is not your fault, and not a score": (
        "trình chấm gặp sự cố; không phải lỗi của bạn và không tính điểm"
    ),
    # The report
    "{passed} of {total} cases": "đạt {passed}/{total} trường hợp",
    "Fix this first": "Hãy sửa lỗi này trước",
    "This looks like a known mistake: {mistake}": "Có vẻ bạn mắc một lỗi thường gặp: {mistake}",
    "Your code printed:": "Mã của bạn đã in ra:",
    "Also failing": "Các trường hợp khác chưa đạt",
    "and {count} more": "và {count} trường hợp nữa",
    "To look at one of them, add --case and a part of its name.": (
        "Để xem kỹ một trường hợp, hãy thêm --case cùng một phần tên của nó."
    ),
    "This case is hidden, so only its verdict is shown.": (
        "Đây là trường hợp ẩn nên bạn chỉ xem được kết quả chấm."
    ),
    "Not run, because two earlier cases of its group ran out of time.": (
        "Không chạy, vì trong nhóm này đã có hai trường hợp quá thời gian."
    ),
    "Note: {note}": "Lưu ý: {note}",
    "isolation: {level}": "mức cách ly: {level}",
    # Places in the code
    "{file}, line {line}": "{file}, dòng {line}",
    "{file}, cell {cell}, line {line}": "{file}, ô {cell}, dòng {line}",
    "{place}, in {function}": "{place}, trong hàm {function}",
    "line {line}": "dòng {line}",
    "lines {first}-{last}": "dòng {first}-{last}",
    "cell {cell}": "ô {cell}",
    "cell {cell}, {lines}": "ô {cell}, {lines}",
    # What a step did. Its subject is the step's code, or the first of these.
    "Loading your code": "Khi được nạp, mã của bạn",
    "gave {got}, expected {expected}": "trả về {got}, nhưng đáp án là {expected}",
    "gave {got}, expected {expected}. The first difference is at {index}: {a} instead of {b}": (
        "trả về {got}, nhưng đáp án là {expected}. Chỗ khác đầu tiên ở {index}: {a} thay vì {b}"
    ),
    "gave {got} with shape {got_shape}, expected {expected} with shape {shape}": (
        "trả về {got} có kích thước {got_shape}, nhưng đáp án là {expected} có kích thước {shape}"
    ),
    "gave an array of {got}, expected an array of {dtype}": (
        "trả về mảng kiểu {got}, nhưng đề bài cần mảng kiểu {dtype}"
    ),
    "gave {got} of type {kind}, expected an np.ndarray of {dtype}": (
        "trả về {got} thuộc kiểu {kind}, nhưng đề bài cần một np.ndarray kiểu {dtype}"
    ),
    "gave {got}, but the answer must have the same kind and shape as {example}": (
        "trả về {got}, nhưng kết quả phải có cùng kiểu và kích thước với {example}"
    ),
    "gave {got}, which is not a plain value": (
        "trả về {got}, không phải một giá trị thông thường như số, chuỗi hay mảng"
    ),
    "gave {got}. {objection}": "trả về {got}. {objection}",
    "That is not the kind of value that this step must give.": (
        "Đây không phải kiểu giá trị mà bước này cần trả về."
    ),
    "gave a value that is too large to judge": "trả về một giá trị quá lớn, không chấm được",
    "raised {error}": "gây ra lỗi {error}",
    "raised {error}. Graded code cannot use files, the network or other processes.": (
        "gây ra lỗi {error}. "
        "Khi được chấm, mã của bạn không được dùng tệp, mạng hay tiến trình khác."
    ),
    "raised nothing, expected {wanted}": "không ném ngoại lệ nào, nhưng đề bài cần {wanted}",
    "raised {got}, expected {wanted}": "ném {got}, nhưng đề bài cần {wanted}",
    "ended the program. Remove the call to exit().": (
        "làm chương trình kết thúc giữa chừng. Hãy bỏ lời gọi exit()."
    ),
    "called input(), but nobody types while a case runs. Remove the call.": (
        "gọi input(), nhưng lúc chấm không có ai nhập từ bàn phím. Hãy bỏ lời gọi này."
    ),
    "crashed Python ({signal})": "làm Python bị sập ({signal})",
    "went over the time limit of {limit} ms": "chạy quá giới hạn {limit} ms",
    "was still waiting after {seconds} s": "vẫn đứng chờ sau {seconds} giây",
    "needed more than the {limit} MB of memory allowed": (
        "cần nhiều bộ nhớ hơn mức cho phép là {limit} MB"
    ),
    "printed more than {limit} MB. Take the prints out of your loops.": (
        "in ra hơn {limit} MB. Hãy bỏ các lệnh print trong vòng lặp."
    ),
    (
        'needs "{library}", which this problem does not allow. Use only: {allowed}. '
        "If it is a file of your own, hand in the folder that holds both."
    ): (
        'cần đến "{library}", nhưng bài này không cho phép. Bạn chỉ được dùng: {allowed}. '
        "Nếu đó là tệp do bạn viết, hãy nộp thư mục chứa cả hai tệp."
    ),
    "{packages}the standard library": "{packages}thư viện chuẩn của Python",
    "could not be judged, through no fault of yours: {cause}": (
        "chưa chấm được, nhưng không phải do lỗi của bạn: {cause}"
    ),
    # Notes on what was left out
    "{file}: left out as demo code: {places}.": "{file}: đã bỏ qua phần mã chạy thử: {places}.",
    "{file}: stopped by an exception, and the rest ran on: {places}.": (
        "{file}: những phần sau bị dừng vì ngoại lệ, phần còn lại vẫn chạy: {places}."
    ),
    'needs "{library}", but there is no such module. Did you mean "{meant}"?': (
        'cần "{library}", nhưng không có mô-đun nào tên như vậy. Có phải bạn muốn viết "{meant}"?'
    ),
    "While loading, {place} {outcome}": "Khi nạp bài, {place} {outcome}",
    "{inner} (called from {outer})": "{inner} (được gọi từ {outer})",
    '{outcome}. "{name}" was never set, because {place} {cause}': (
        '{outcome}. "{name}" chưa được gán giá trị, vì {place} {cause}'
    ),
    '{outcome}. "{name}" is a global of your demo code ({place}), which has no value here. '
    "Use the function's own arguments.": (
        '{outcome}. "{name}" là biến toàn cục của phần mã chạy thử ({place}), nên ở đây không có '
        "giá trị. Hãy dùng các tham số của chính hàm đó."
    ),
    '{place} reads the global "{name}", which your demo code uses too. '
    "See whether it should read an argument or an attribute of self.": (
        '{place} đọc biến toàn cục "{name}", là biến mà phần mã chạy thử cũng dùng. '
        "Hãy xem ở đó có phải nên dùng một tham số hoặc một thuộc tính của self không."
    ),
    "{file}: left out, because of a syntax error: {places}.": (
        "{file}: đã bỏ qua những phần có lỗi cú pháp: {places}."
    ),
    '"{file}" cannot be read as Python, and was left out.': (
        'Đã bỏ qua "{file}" vì tệp này không phải mã Python hợp lệ.'
    ),
    '"{entry}" is defined {count} times. The last one was graded ({place}).': (
        '"{entry}" được định nghĩa {count} lần. Bản được chấm là bản cuối cùng ({place}).'
    ),
    # Code that cannot be loaded
    "Syntax error in {place}: {cause}\n    {code}\n{cure}": (
        "Lỗi cú pháp ở {place}: {cause}\n    {code}\n{cure}"
    ),
    "Correct this line, or the one above it.": "Hãy xem lại dòng này hoặc dòng ngay phía trên.",
    "Indent each level with four spaces, and use no tabs.": (
        "Hãy thụt lề mỗi cấp bằng bốn dấu cách, đừng dùng ký tự tab."
    ),
    "This often comes from pasting out of a document. Type the line again.": (
        "Lỗi này hay gặp khi dán mã từ tài liệu. Bạn hãy tự gõ lại dòng này."
    ),
    '"{entry}" is not defined. Define it, with exactly that name.': (
        'Bài làm chưa có "{entry}". Hãy định nghĩa nó với đúng tên này.'
    ),
    '"{entry}" is not defined, but there is "{name}" ({place}). Rename it to "{entry}".': (
        'Bài làm chưa có "{entry}", nhưng có "{name}" ({place}). Hãy đổi tên thành "{entry}".'
    ),
    (
        '"{entry}" ({place}) is inside something else. '
        "Move it to the top level, with no indentation."
    ): (
        '"{entry}" ({place}) đang nằm trong một khối lệnh khác. '
        "Hãy đưa nó ra ngoài cùng, không thụt lề."
    ),
    (
        'There are different solutions in {files}: each defines "{entry}". '
        "Hand in only the one that is to be graded."
    ): (
        'Các tệp {files} chứa những lời giải khác nhau: tệp nào cũng định nghĩa "{entry}". '
        "Hãy chỉ nộp bản mà bạn muốn được chấm."
    ),
    '"{file}" has no code in it. Save your work and hand it in again.': (
        '"{file}" chưa có dòng mã nào. Hãy lưu bài rồi nộp lại.'
    ),
    '"{file}" is not UTF-8 text. Save it again with the encoding UTF-8.': (
        '"{file}" không phải văn bản UTF-8. Hãy lưu lại tệp với bảng mã UTF-8.'
    ),
    'The notebook "{file}" is damaged or cut off. Download it again.': (
        'Notebook "{file}" bị hỏng hoặc thiếu một phần. Bạn hãy tải lại.'
    ),
    # A hand-in that is not code
    "The hand-in is empty. Hand in your .py file or notebook.": (
        "Bài nộp đang trống. Hãy nộp tệp .py hoặc notebook của bạn."
    ),
    "There is no .py file or notebook among {files}. Save your code as a .py file.": (
        "Không có tệp .py hay notebook nào trong số {files}. Hãy lưu mã của bạn thành tệp .py."
    ),
    '"{file}" is {kind}, not Python code. Hand in your .py file or notebook, or a zip of it.': (
        '"{file}" là {kind}, không phải mã Python. '
        "Hãy nộp tệp .py hoặc notebook của bạn (nén thành zip cũng được)."
    ),
    "a Word or other office document": "tài liệu Word hoặc tài liệu văn phòng khác",
    "a PDF": "tệp PDF",
    "a RAR, 7z or tar archive (only zip can be opened)": (
        "tệp nén RAR, 7z hoặc tar (trình chấm chỉ mở được zip)"
    ),
    "a picture": "hình ảnh",
    "a web page": "trang web",
    "a compiled program": "chương trình đã biên dịch",
    '"{file}" is a link. Hand in the file itself, not a link.': (
        '"{file}" chỉ là một liên kết. Hãy nộp chính tệp gốc.'
    ),
    '"{file}" is a zip that is damaged or cut off. Zip your code and upload it again.': (
        'Tệp zip "{file}" bị hỏng hoặc thiếu một phần. Hãy nén lại bài rồi nộp lại.'
    ),
    '"{file}" has a password. Zip it again without one.': (
        '"{file}" có mật khẩu. Hãy nén lại và không đặt mật khẩu.'
    ),
    (
        '"{file}" uses an unusual kind of compression. '
        "Zip it again with the standard settings (Deflate)."
    ): ('"{file}" dùng một kiểu nén ít gặp. Hãy nén lại với thiết lập thông thường (Deflate).'),
    'The path "{file}" leads out of the zip. Zip your folder again.': (
        'Đường dẫn "{file}" trỏ ra ngoài tệp zip. Hãy nén lại thư mục của bạn.'
    ),
    # A hand-in past a limit
    '"{file}" has more than {limit} MB of code. Remove the data that is pasted in it.': (
        '"{file}" có hơn {limit} MB mã nguồn. Hãy xóa phần dữ liệu đã dán vào tệp.'
    ),
    (
        "The code is too large or too deeply nested for Python to read. "
        "Remove pasted data and break up very long expressions."
    ): (
        "Mã quá lớn hoặc lồng nhau quá sâu nên Python không đọc được. "
        "Hãy xóa dữ liệu đã dán vào và tách nhỏ các biểu thức quá dài."
    ),
    (
        "The hand-in unpacks to more than {limit} MB. "
        "Hand in only your code, without data files or a notebook's outputs."
    ): (
        "Bài nộp lớn hơn {limit} MB sau khi giải nén. "
        "Hãy chỉ nộp mã nguồn, không kèm tệp dữ liệu hay kết quả chạy của notebook."
    ),
    "There are more than {limit} files. Hand in only your own code.": (
        "Bài nộp có hơn {limit} tệp. Hãy chỉ nộp mã do bạn viết."
    ),
    "There are more than {limit} code files. Hand in only your own code.": (
        "Bài nộp có hơn {limit} tệp mã nguồn. Hãy chỉ nộp mã do bạn viết."
    ),
    "Folders are nested more than {limit} deep. Move your code up.": (
        "Các thư mục lồng nhau quá {limit} cấp. Hãy chuyển mã ra thư mục ngoài."
    ),
    "There are zips inside zips, more than {limit} deep. Zip your code only once.": (
        "Các tệp zip lồng nhau quá {limit} lớp. Bạn chỉ cần nén bài một lần."
    ),
    # Faults of the judge
    "The judge failed, through no fault of yours: {cause}": (
        "Trình chấm gặp sự cố, không phải do lỗi của bạn: {cause}"
    ),
    "The judge could not read the submission: {cause}": (
        "Trình chấm không đọc được bài nộp: {cause}"
    ),
    "The sandbox did not start: {cause}": "Không khởi động được môi trường cách ly: {cause}",
    'The problem needs the package "{name}". Install it beside the judge.': (
        'Bài tập này cần gói "{name}". Hãy cài gói đó vào cùng môi trường Python với trình chấm.'
    ),
    # Isolation
    'Isolation is only "{level}": {cause}': 'Mức cách ly chỉ đạt "{level}": {cause}',
    'Isolation "{level}" is not available: {cause}': (
        'Không dùng được mức cách ly "{level}": {cause}'
    ),
    "it needs Linux.": "cần chạy trên Linux.",
    "it needs root.": "cần quyền root.",
    "the kernel has no Landlock. Use Linux 5.13 or later, with landlock in its lsm= list.": (
        "nhân hệ điều hành không có Landlock. "
        "Hãy dùng Linux 5.13 trở lên, có landlock trong danh sách lsm=."
    ),
    "libseccomp is missing. Install it (apt install libseccomp2, or dnf install libseccomp).": (
        "máy chưa có libseccomp. Hãy cài bằng apt install libseccomp2 hoặc dnf install libseccomp."
    ),
    'At isolation "user", a submission can read {path}. Close it with chmod go-rwx.': (
        'Ở mức cách ly "user", bài nộp có thể đọc {path}. Hãy chặn lại bằng chmod go-rwx.'
    ),
    # judge doctor
    'This machine grades at isolation "{level}".': 'Máy này chấm bài ở mức cách ly "{level}".',
    "stops {misdeed}": "chặn được việc {misdeed}",
    "does not stop {misdeed}": "không chặn được việc {misdeed}",
    "reading a private file": "đọc tệp riêng tư",
    "reading a file that every user may read": "đọc tệp mà ai cũng có quyền đọc",
    "writing a file": "ghi tệp",
    "reading the judge's environment": "đọc biến môi trường của trình chấm",
    "opening a socket": "mở socket",
    "starting a process": "tạo tiến trình mới",
    "signalling another process": "gửi tín hiệu cho tiến trình khác",
    "using too much time": "chạy quá lâu",
    "using too much memory": "dùng quá nhiều bộ nhớ",
    "printing too much": "in ra quá nhiều",
}
