// Names, and other languages. A row holds a name, a description and the firm effects.
import { describe, expect, test } from "vitest";
import { judgeListed, outcome } from "./listed.js";

const CASES = {
  "verbs of writing as nouns": [
    ["latest_build", "Gets the latest build.", "read"],
    ["sync_contacts", "Fetches every contact from the directory.", "unsettled"],
    ["tracker_get_create_fields", "", "read"],
    ["can_i_deploy", "", "read"],
    ["deploy_status", "", "read"],
    ["refund_policy", "Gets the terms on which orders are refunded.", "read"],
    ["buy_vs_rent", "Lifetime cost of a home either way.", "read"],
    ["stake_rewards", "Rewards of an account for each epoch.", "read"],
    ["train_platforms", "Next platforms for a railway station.", "unsettled"],
    ["token_swap", "Token swap for an exchange.", "spend"],
  ],
  "verbs of reading as nouns": [
    ["update_list", "", "update"],
    ["delete_health_check", "", "delete"],
    ["list_delete", "", "delete"],
    ["post_list", "", "read"],
    ["mark_read", "", "update"],
    ["profile_frobnicate", "", "unsettled"],
    ["volume_up", "", "unsettled"],
  ],
  "any casing, and verbs inside words": [
    ["DeleteShelf", "", "delete"],
    ["shelves.remove", "", "delete"],
    ["srem", "", "delete"],
    ["stackdestroy", "", "delete"],
    ["unmerge_cells", "", "update"],
    ["redeliver_letter", "", "send"],
    ["get_or_create_shelf", "", "create"],
  ],
  "languages with spaces": [
    ["termin_loeschen", "", "delete"],
    ["kayit_sil", "", "delete"],
    ["cliente", "Cadastra um cliente novo", "create"],
    ["pedido", "Obtiene un pedido, con su pago y su envío", "read"],
    ["reserva", "Reserva de un cliente por su código", "unsettled"],
    ["tache", "Marque une tâche comme terminée", "update"],
    ["brief", "Verschickt eine Nachricht", "send"],
    ["notiz", "Eine Notiz löschen", "delete"],
  ],
  "languages without spaces": [
    ["shelf", "删除指定的书架", "delete"],
    ["shelves", "查询已删除的书架列表", "read"],
    ["refund_query", "退款进度查询", "unsettled"],
    ["picture", "读取图片，保存为新文件", "create"],
    ["bin", "削除されたファイルを一覧表示します", "read"],
    ["letter", "宛先にメールを送ります", "send"],
    ["receipts", "결제 내역을 조회합니다", "read"],
    ["memo", "메모를 삭제합니다", "delete"],
  ],
};

describe.each(Object.entries(CASES))("%s", (_, rows) => {
  test.each(rows)("%s: %j is %s", (name, description, expected, parameters) => {
    expect(outcome(judgeListed(name, description, { parameters }))).toBe(expected);
  });
});
