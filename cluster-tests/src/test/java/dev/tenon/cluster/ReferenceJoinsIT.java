package dev.tenon.cluster;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;

/** The two joins that every MapReduce tutorial writes by hand. */
@ExtendWith(OnCluster.class)
class ReferenceJoinsIT {
    @Test
    void companiesWithAddresses(Workspace work) throws Exception {
        work.put("company.txt", "Beijing Red Star:1\nShenzhen Thunder:3\nBeijing JD:1\nLost Co:9\n");
        work.put("address.txt", "1:Beijing\n2:Guangzhou\n3:Shenzhen\n");

        Run run = work.assertSameOnCluster(
                "join @/company.txt @/address.txt -d : --on 2=1 --select company.1,address.2 --to tsv --out-header no",
                "");

        assertThat(String.join("", work.textsOnHdfs("out")).lines())
                .containsExactlyInAnyOrder(
                        "Beijing Red Star\tBeijing", "Shenzhen Thunder\tShenzhen", "Beijing JD\tBeijing");
        assertThat(run.stats().get("engine").asText()).isEqualTo("hadoop");
        assertThat(run.errors())
                .contains(run.applications().get(0).getApplicationId().toString());
    }

    @Test
    void employeesWithDepartmentsFromOneFolder(Workspace work) throws Exception {
        work.put("in/dept", "30\tsales\tchicago\n20\tresearch\tdallas\n10\taccounting\tnewyork\n");
        work.put("in/emp", """
                7499\tallen\tsalesman\t7698\t1981-02-20\t1600\t300\t30
                7782\tclark\tmanager\t7639\t1981-06-09\t2450\t\t10
                7654\tmartin\tsalesman\t7698\t1981-03-22\t1250\t1400\t30\tboston
                """);

        Run run = work.assertSameOnCluster(
                "join emp=@/in/ dept=@/in/ --field-count dept=3 --field-count emp=4- --on 8=1 --to kv"
                        + " --select empno=emp.1,empname=emp.2,depno=emp.8,depname=dept.2",
                "--strategy reduce-side");

        assertThat(String.join("", work.textsOnHdfs("out")).lines())
                .containsExactlyInAnyOrder(
                        "empno=7499, empname=allen, depno=30, depname=sales",
                        "empno=7782, empname=clark, depno=10, depname=accounting",
                        "empno=7654, empname=martin, depno=30, depname=sales");
        assertThat(run.firstJob().reducers()).isPositive();
    }
}
