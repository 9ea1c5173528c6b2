"""Vietnamese for grading a class."""

CLASSROOM: dict[str, str] = {
    # The command's help
    "Grade a class: a Moodle or Canvas zip, or a folder.": (
        "Chấm cả lớp: tệp zip tải từ Moodle, Canvas, hoặc một thư mục."
    ),
    "Where the results go.": "Thư mục để ghi kết quả.",
    "A Moodle worksheet or a Canvas gradebook to fill in.": (
        "Bảng chấm điểm của Moodle hoặc sổ điểm của Canvas cần điền."
    ),
    "The title of the gradebook's assignment.": "Tên bài tập trong sổ điểm.",
    "How many hand-ins to grade at once. The default is one for each core.": (
        "Số bài chấm cùng lúc. Mặc định bằng số lõi của máy."
    ),
    "Grade on this Dask scheduler.": "Chấm trên cụm Dask có địa chỉ này.",
    # What stops a run
    "--column needs --gradebook.": "--column phải đi kèm --gradebook.",
    "--out cannot be the folder of hand-ins. Choose another.": (
        "--out không được trùng với thư mục bài nộp. Hãy chọn thư mục khác."
    ),
    '"{path}" would be overwritten. Choose another --out.': (
        '"{path}" sẽ bị ghi đè. Hãy chọn --out khác.'
    ),
    'There are no hand-ins in "{path}".': 'Không có bài nộp nào trong "{path}".',
    '"{path}" is not a whole zip of at most {limit} files. Download the hand-ins again, or give a '
    "folder with one entry for each student.": (
        '"{path}" không phải tệp zip nguyên vẹn có tối đa {limit} tệp. Hãy tải lại bài nộp, hoặc '
        "dùng một thư mục trong đó mỗi sinh viên có một tệp hay một thư mục con."
    ),
    "The hand-ins are from {one}, but the gradebook is from {other}.": (
        "Bài nộp được tải từ {one}, nhưng sổ điểm lại của {other}."
    ),
    "This machine gives no isolation, so students' code could do all that you can. Grade on "
    "Linux, or type --isolation none to accept that.": (
        "Máy này không cách ly được, nên mã của sinh viên có thể làm mọi việc mà bạn làm được. "
        "Hãy chấm trên Linux, hoặc thêm --isolation none nếu bạn chấp nhận điều đó."
    ),
    'A newer judge wrote "{path}". Upgrade scratch-judge.': (
        '"{path}" do một phiên bản mới hơn ghi ra. Hãy nâng cấp scratch-judge.'
    ),
    'Another "judge grade" is writing to "{path}". Let it finish.': (
        'Một lệnh "judge grade" khác đang ghi vào "{path}". Hãy chờ lệnh đó chạy xong.'
    ),
    "Stopped. The same command goes on from here.": (
        "Đã dừng. Chạy lại đúng lệnh này để chấm tiếp."
    ),
    # The gradebook
    '"{path}" is not UTF-8 text. Save it as "CSV UTF-8".': (
        '"{path}" không phải văn bản UTF-8. Hãy lưu lại dưới dạng "CSV UTF-8".'
    ),
    'The gradebook "{path}" cannot be used: {cause}': 'Không dùng được sổ điểm "{path}": {cause}',
    "it is larger than {limit} MB.": "tệp lớn hơn {limit} MB.",
    "it is not a whole Moodle grading worksheet or Canvas gradebook with students in it. In "
    'Moodle, choose "Download grading worksheet" in the assignment; in Canvas, "Export" in '
    "Grades.": (
        "đây không phải bảng chấm điểm Moodle hay sổ điểm Canvas nguyên vẹn và có sinh viên. "
        'Trong Moodle, hãy vào bài tập rồi chọn "Download grading worksheet"; trong Canvas, '
        'chọn "Export" ở trang điểm.'
    ),
    'row {row} has "{cell}" as the maximum. Write a number above 0, such as 10.00.': (
        'điểm tối đa ở dòng {row} là "{cell}". Hãy ghi một số lớn hơn 0, ví dụ 10.00.'
    ),
    "the assignment is graded on a scale. Give it a maximum in points.": (
        "bài tập này chấm theo thang xếp loại. Hãy đổi sang chấm bằng điểm số."
    ),
    'it has no "Points Possible" row to scale the grades to. Export it again.': (
        'thiếu dòng "Points Possible" để quy đổi điểm. Hãy xuất lại sổ điểm.'
    ),
    "choose one assignment with --column: {titles}.": (
        "hãy dùng --column để chọn một trong các bài tập: {titles}."
    ),
    "row {row} has more cells than the header.": "dòng {row} có nhiều ô hơn dòng tiêu đề.",
    # A cluster
    '--cluster needs Dask. Install scratch-judge with its "cluster" extra.': (
        '--cluster cần Dask. Hãy cài scratch-judge kèm phần mở rộng "cluster".'
    ),
    "No Dask scheduler answers at {address}: {cause}": (
        "Không kết nối được với bộ điều phối Dask tại {address}: {cause}"
    ),
    'The cluster has no workers. Start some with "dask worker ADDRESS".': (
        'Cụm chưa có máy chấm nào. Hãy khởi động bằng "dask worker ADDRESS".'
    ),
    "The cluster went away: {cause}": "Mất kết nối với cụm: {cause}",
    "A worker has scratch-judge {theirs}, and this is {ours}. Install the same on all.": (
        "Một máy chấm có scratch-judge {theirs}, còn máy này có {ours}. "
        "Hãy cài cùng một phiên bản cho mọi máy."
    ),
    # The summary
    "{problem}: hand-ins graded now: {fresh}; results kept from before: {reused}.": (
        "{problem}: vừa chấm {fresh} bài, giữ nguyên {reused} kết quả đã có."
    ),
    "Students: {count} ({verdicts}). Mean {mean}, median {median}, out of {most}.": (
        "{count} sinh viên ({verdicts}). Trung bình {mean}, trung vị {median}, trên thang {most}."
    ),
    "The judge failed, so these have no grade. Run the command again:": (
        "Trình chấm gặp sự cố nên các bài sau chưa có điểm. Hãy chạy lại lệnh:"
    ),
    "Could not be loaded, and scored 0:": "Không nạp được nên bị 0 điểm:",
    "Teams and others that could not be matched to their rows:": (
        "Các nhóm và bài nộp chưa khớp được với dòng trong sổ điểm:"
    ),
    "Only in the hand-ins, and not in the gradebook:": "Có nộp bài nhưng không có trong sổ điểm:",
    "Only in the gradebook, and left as they were:": (
        "Có trong sổ điểm nhưng không có bài nộp, được giữ nguyên:"
    ),
    "Marked EX or N/A in the gradebook, and left as they were:": (
        "Được ghi EX hoặc N/A trong sổ điểm, được giữ nguyên:"
    ),
    "another hand-in fits the same row, so neither grade was filled in": (
        "một bài nộp khác cũng khớp với dòng này, nên chưa điền điểm của bài nào"
    ),
    "this looks like a team, but Canvas names one member. Only {name} got the grade": (
        "có vẻ là bài nhóm, nhưng Canvas chỉ ghi một thành viên. Mới chỉ {name} có điểm"
    ),
    "in the gradebook this number is {name}, who got no grade from it. If it is a team, download "
    "the worksheet with its Group column": (
        "trong sổ điểm, số này là của {name}, và bạn ấy không được điền điểm của bài này. "
        "Nếu là bài nhóm, hãy tải bảng chấm điểm có cột Nhóm"
    ),
    "no row of the gradebook names this team": "không dòng nào trong sổ điểm ghi tên nhóm này",
    "Open {path}": "Mở {path}",
    "Upload {path} as the grades": "Tải {path} lên để nhập điểm",
    "Upload {path} as the feedback files": "Tải {path} lên làm các tệp phản hồi",
    "{path} is from an earlier run. Add --gradebook to refresh it": (
        "{path} là của lần chấm trước. Hãy thêm --gradebook để cập nhật"
    ),
    # The class's report
    "Class report": "Báo cáo của lớp",
    "Go to the students": "Đến danh sách sinh viên",
    "Students": "Sinh viên",
    "Mean": "Điểm trung bình",
    "Median": "Trung vị",
    "Full marks": "Đạt điểm tối đa",
    "Did not load": "Không nạp được",
    "Not graded": "Chưa có điểm",
    "the judge failed": "lỗi trình chấm",
    "the judge failed, so there is no score": "trình chấm gặp sự cố nên chưa có điểm",
    "There are no hand-ins to show.": "Chưa có bài nộp nào.",
    "Check before you upload": "Cần kiểm tra trước khi tải điểm lên",
    "Score distribution": "Phổ điểm",
    "Choose a bar, a mistake or a case to list its students.": (
        "Chọn một cột, một lỗi hoặc một trường hợp để xem các sinh viên tương ứng."
    ),
    "Scores from {low} to under {high}": "Từ {low} đến dưới {high} điểm",
    "What to teach next": "Nội dung nên giảng lại",
    "No case was failed by code that loaded.": "Các bài nạp được đều đạt mọi trường hợp.",
    "Most common mistakes": "Những lỗi phổ biến nhất",
    "Rarer mistakes: {count}": "{count} lỗi ít gặp hơn",
    "Most failed cases": "Những trường hợp bị sai nhiều nhất",
    "Failed: {case}": "Chưa đạt: {case}",
    "hidden": "ẩn",
    "Pass rate of each case": "Tỉ lệ đạt của từng trường hợp",
    "Among the students whose code loaded and was graded: {count}.": (
        "Tính trên {count} sinh viên có bài nạp được và đã chấm xong."
    ),
    "The table needs JavaScript. Open this file in a browser, not in a preview.": (
        "Bảng này cần JavaScript. Hãy mở tệp bằng trình duyệt thay vì chế độ xem trước."
    ),
    "Search by name, id, team, verdict or mistake": ("Tìm theo tên, mã số, nhóm, kết quả hoặc lỗi"),
    '"{path}" changed after the problem was loaded. Run the command again.': (
        '"{path}" đã thay đổi sau khi đề bài được nạp. Hãy chạy lại lệnh.'
    ),
    "Remove this filter": "Bỏ bộ lọc này",
    "Showing {shown} of {total}": "Đang hiện {shown}/{total}",
    "Name": "Họ tên",
    "Id": "Mã số",
    "Verdict": "Kết quả",
    "Score": "Điểm",
    "Cases passed": "Trường hợp đạt",
    "Likely mistake": "Lỗi có thể mắc",
    "late": "nộp muộn",
    "no score": "chưa chấm",
    "Previous": "Bài trước",
    "Next": "Bài sau",
    "Close": "Đóng",
    "Failures": "Phần chưa đạt",
    "Every case passed.": "Đạt mọi trường hợp.",
    "Code": "Mã nguồn",
    "There is no code to show.": "Không có mã nguồn để hiển thị.",
    "The code printed:": "Bài làm đã in ra:",
    "{file}, cell {cell}": "{file}, ô {cell}",
}
